import type { Exercise } from "../api/types";
import { Board } from "../board/Board";
import { arrowMarks, explanationMarks, type Marks } from "../board/marks";
import { followsSolution } from "./lines";
import type { Solver } from "./useSolver";
import { VerdictMark } from "./VerdictMark";

function marksBeforeAnswer(exercise: Exercise, { open, hint }: Solver): Marks {
  if (exercise.proposed) return arrowMarks({ uci: exercise.proposed.uci, kind: "guard" });
  if (!open || !hint?.square) return arrowMarks();
  return { ...arrowMarks(hint.move && { uci: hint.move.uci, kind: "best" }), squares: [hint.square] };
}

function marksOnBoard(exercise: Exercise, solver: Solver): Marks {
  const { result, debrief, shown, showing, played } = solver;
  if (!result) return marksBeforeAnswer(exercise, solver);
  if (!shown) {
    const [inGame] = solver.lines.game;
    const [best] = solver.lines.solution;
    const wasError = !debrief?.calm && !debrief?.safe;
    return arrowMarks(
      inGame && { uci: inGame.uci, kind: wasError ? "error" : "guard" },
      best && { uci: best.uci, kind: "best" },
    );
  }
  const board = { from: exercise.fen, shown: shown.fen };
  const { why_best: whyBest, why_bad: whyBad } = debrief?.explanations ?? {};
  if (showing.line === "solution") return explanationMarks(whyBest, "best", board) ?? arrowMarks();
  if (showing.line === "game") return explanationMarks(whyBad, "error", board) ?? arrowMarks();

  const sinceTry = showing.step - played.length;
  if (debrief) {
    const better =
      sinceTry === 1 && !debrief.calm && !followsSolution(played, result) && debrief.solution[played.length];
    return arrowMarks(better && { uci: better.uci, kind: "best" });
  }
  return (
    explanationMarks(result.why_bad, "error", { ...board, from: played.at(-1)?.fen ?? exercise.fen }) ??
    arrowMarks(sinceTry === 2 && { uci: shown.uci, kind: "error" })
  );
}

export function ExerciseBoard({ exercise, solver }: { exercise: Exercise; solver: Solver }) {
  const { shown, result, showing, played, entry } = solver;
  const takesMove = solver.open && !exercise.proposed;
  const showsTry = showing.step === played.length + 1 && shown !== undefined && shown.uci === result?.line[0]?.uci;
  const verdict = showsTry ? result?.verdict : !result && showing.replyDue && "best";
  return (
    <Board
      fen={shown?.fen ?? exercise.fen}
      orientation={exercise.color}
      lastMove={(shown ?? exercise.last_move)?.uci}
      marks={marksOnBoard(exercise, solver)}
      badge={verdict && <VerdictMark verdict={verdict} />}
      input={takesMove ? entry.input : undefined}
    >
      {takesMove && entry.question}
    </Board>
  );
}
