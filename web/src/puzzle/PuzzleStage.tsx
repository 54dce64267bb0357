import "./puzzle.css";
import { type ReactNode, useState } from "react";
import type { Color, Puzzle } from "../api/types";
import { Board } from "../board/Board";
import { Line } from "../board/Line";
import { MoveInput } from "../board/MoveInput";
import { arrowMarks, explanationMarks, type Marks } from "../board/marks";
import { Stage } from "../board/Stage";
import { useShortcuts } from "../shell/shortcuts";
import { spokenMove } from "../text/moves";
import { useText } from "../text/text";
import { Button } from "../ui/Button";
import { focusOnMount } from "../ui/focus";
import { describeError, Notice } from "../ui/Notice";
import { Busy } from "../ui/states";
import { Outcome, Task, VerdictMark } from "./PuzzleText";
import { type LineName, type Solver, startsSolution, useSolver } from "./useSolver";

interface Props {
  puzzle: Puzzle;
  /** The way on: `skip` names it while the puzzle is unsolved, `next` afterwards. */
  onward: { skip: string; next: string; run: () => void };
  /** Holds the page's heading. */
  header: ReactNode;
  /** Offered only once the answer is known, such as a link to the game. */
  afterwards?: ReactNode;
}

/** White's winning chances for what is on the board. */
function winOnBoard(puzzle: Puzzle, { result, view }: Solver): number {
  const inGame = view?.line === "game" && view.step > 0 ? puzzle.win_after : null;
  const tried = view?.line === "attempt" && view.step > 0 ? result?.win_move : null;
  const win = inGame ?? tried ?? result?.win_best ?? puzzle.win_before;
  return puzzle.color === "white" ? win : 100 - win;
}

function marksOnBoard(puzzle: Puzzle, { shown, result, view, inGame }: Solver): Marks {
  if (!shown) {
    const answer = result?.solution?.[0];
    return arrowMarks({ uci: puzzle.played.uci, kind: "error" }, answer && { uci: answer.uci, kind: "best" });
  }
  const board = { from: puzzle.fen, shown: shown.fen };
  if (view?.line === "solution") return explanationMarks(result?.explanations.why_best, "best", board) ?? arrowMarks();
  if (view?.line === "game") return explanationMarks(inGame, "error", board) ?? arrowMarks();
  const refuted = result?.solution === null && view?.step === 2;
  return (
    explanationMarks(result?.explanations.why_bad, "error", board) ??
    arrowMarks(refuted && { uci: shown.uci, kind: "error" })
  );
}

function PuzzleBoard({ puzzle, solver }: { puzzle: Puzzle; solver: Solver }) {
  const { shown, result, view, entry } = solver;
  return (
    <Board
      fen={shown?.fen ?? puzzle.fen}
      orientation={puzzle.color}
      lastMove={(shown ?? puzzle.last_move)?.uci}
      marks={marksOnBoard(puzzle, solver)}
      badge={result && view?.step === 1 && shown?.uci === result.move?.uci && <VerdictMark verdict={result.verdict} />}
      input={solver.open ? entry.input : undefined}
    >
      {solver.open && entry.question}
    </Board>
  );
}

/** A position to solve, on the Train page and inside a review. Give it a `key` for each puzzle. */
export function PuzzleStage({ puzzle, onward, header, afterwards }: Props) {
  const text = useText();
  const { t } = text;
  const solver = useSolver(puzzle);
  const { result, view, lines, finished, shown } = solver;
  const [typing, setTyping] = useState(false);
  const failed = result !== undefined && !finished;
  const giveUp = finished || solver.judging ? undefined : () => solver.submit(null);

  useShortcuts([
    { key: "ArrowLeft", name: "web.review.previous", run: view && (() => solver.show(view.line, view.step - 1)) },
    { key: "ArrowRight", name: "web.review.next", run: view && (() => solver.show(view.line, view.step + 1)) },
    { key: "r", name: "web.action.try_again", run: failed ? solver.reset : undefined },
    { key: "s", name: "web.puzzle.reveal", run: giveUp },
    { key: "n", name: "web.puzzle.move_on", run: onward.run },
  ]);

  const strip = (color: Color, material: ReactNode) => (
    <>
      <strong className="truncated">
        {color === puzzle.color ? t("web.puzzle.you") : (puzzle.opponent ?? t(`color.${color}`))}
      </strong>
      {color !== puzzle.color && puzzle.date && <span className="soft">{text.date(puzzle.date)}</span>}
      {material}
    </>
  );

  const line = (name: LineName) => (
    <Line
      name={t(`web.puzzle.line_${name}`)}
      from={puzzle.fen}
      moves={lines[name]}
      step={view?.line === name ? view.step : undefined}
      onStep={(step) => solver.show(name, step)}
    >
      <span className="line-name">{t(`web.puzzle.line_${name}`)}</span>
    </Line>
  );

  return (
    <Stage
      orientation={puzzle.color}
      win={winOnBoard(puzzle, solver)}
      fen={shown?.fen ?? puzzle.fen}
      strip={strip}
      board={<PuzzleBoard puzzle={puzzle} solver={solver} />}
    >
      <div className="puzzle">
        <div className="puzzle-header">{header}</div>
        <div className="puzzle-card stack">
          <div className="stack" aria-live="polite">
            {result ? <Outcome result={result} /> : <Task puzzle={puzzle} />}
          </div>
          {result && !startsSolution(result) && line("attempt")}
          {line("solution")}
          {solver.judging && <Busy>{t("web.puzzle.judging")}</Busy>}
          {solver.error && (
            <Notice action={<Button onClick={solver.resend}>{t("web.puzzle.resend")}</Button>}>
              {describeError(text, solver.error)}
            </Notice>
          )}
        </div>
        <div className="puzzle-actions">
          {failed && (
            <Button ref={focusOnMount} tone="primary" icon="retry" onClick={solver.reset}>
              {t("web.action.try_again")}
            </Button>
          )}
          {finished ? (
            <>
              <Button ref={focusOnMount} tone="primary" onClick={onward.run}>
                {onward.next}
              </Button>
              {afterwards}
            </>
          ) : (
            <>
              <Button disabled={!giveUp} onClick={giveUp}>
                {t("web.puzzle.reveal")}
              </Button>
              <Button onClick={onward.run}>{onward.skip}</Button>
            </>
          )}
        </div>
        {solver.inGame && (
          <section className="puzzle-lesson stack">
            <h2>{t("web.puzzle.why_game", { move: text.san(puzzle.played.san) })}</h2>
            <p>{text.explanation(solver.inGame)}</p>
            {line("game")}
          </section>
        )}
        {solver.open && (
          <MoveInput
            focused={typing}
            onEnter={(move) => {
              setTyping(true);
              return solver.entry.enter(move);
            }}
          />
        )}
        <p className="visually-hidden" aria-live="polite">
          {shown && spokenMove(text, shown.san)}
        </p>
      </div>
    </Stage>
  );
}
