import "./puzzle.css";
import type { ReactNode } from "react";
import type { Color, Exercise } from "../api/types";
import { Line } from "../board/Line";
import { MoveInput } from "../board/MoveInput";
import { Stage } from "../board/Stage";
import { useShortcuts } from "../shell/shortcuts";
import { reviewUrl } from "../shell/urls";
import { spokenMove } from "../text/moves";
import { useText } from "../text/text";
import { Button, LinkButton } from "../ui/Button";
import { focusOnMount } from "../ui/focus";
import { describeError, Notice } from "../ui/Notice";
import { Busy } from "../ui/states";
import { ExerciseBoard } from "./ExerciseBoard";
import { Keepsakes } from "./Keepsakes";
import { followsSolution, type LineName } from "./lines";
import { Origin } from "./Origin";
import { Outcome } from "./Outcome";
import { Task } from "./Task";
import { type Solver, useSolver } from "./useSolver";
import { useTyping } from "./useTyping";

interface Props {
  exercise: Exercise;
  player?: string;
  /** The way on: `skip` names it while the exercise is unsolved, `next` afterwards. */
  onward: { skip: string; next: string; run: () => void };
  /** Holds the page's heading. */
  header: ReactNode;
  /** It is set from within the review of its game. */
  retry?: boolean;
}

/** White's winning chances for what is on the board. Before an answer they would be a hint. */
function winOnBoard(exercise: Exercise, { result, debrief, showing, played }: Solver): number | null {
  const inGame = showing.line === "game" && showing.step > 0 ? debrief?.in_game?.win_after : null;
  const tried = showing.line === "attempt" && showing.step > played.length ? result?.win_move : null;
  const win = inGame ?? tried ?? debrief?.win_best ?? result?.win_best ?? null;
  return win === null || exercise.color === "white" ? win : 100 - win;
}

function Actions({ exercise, player, onward, retry, solver }: Props & { solver: Solver }) {
  const { t } = useText();
  const { debrief, answer, tryAgain, takeHint } = solver;
  const isQuestion = exercise.proposed !== null;
  const giveUp = answer && !isQuestion ? () => answer({ give_up: true }) : undefined;
  const say = (safe: boolean) => answer && (() => answer({ safe }));

  useShortcuts([
    ...(isQuestion
      ? [
          { key: "y", name: "web.exercise.safe" as const, run: say(true) },
          { key: "x", name: "web.exercise.unsafe" as const, run: say(false) },
        ]
      : [
          { key: "h", name: "web.exercise.hint" as const, run: takeHint },
          { key: "r", name: "web.action.try_again" as const, run: tryAgain },
          { key: "s", name: "web.puzzle.reveal" as const, run: giveUp },
        ]),
    { key: "n", name: "web.puzzle.move_on", run: onward.run },
  ]);

  if (debrief) {
    const { in_game: inGame } = debrief;
    return (
      <div className="puzzle-actions">
        <Button key="next" ref={focusOnMount} tone="primary" onClick={onward.run}>
          {onward.next}
        </Button>
        {inGame && !retry && (
          <LinkButton href={reviewUrl(inGame.game, { ply: inGame.ply, player })}>{t("web.train.see_game")}</LinkButton>
        )}
      </div>
    );
  }
  return (
    <div className="puzzle-actions">
      {tryAgain && (
        <Button ref={focusOnMount} tone="primary" icon="retry" onClick={tryAgain}>
          {t("web.action.try_again")}
        </Button>
      )}
      {isQuestion ? (
        <>
          <Button icon="check" aria-disabled={!answer} onClick={say(true)}>
            {t("web.exercise.safe")}
          </Button>
          <Button icon="close" aria-disabled={!answer} onClick={say(false)}>
            {t("web.exercise.unsafe")}
          </Button>
        </>
      ) : (
        <>
          <Button aria-disabled={!takeHint} onClick={takeHint}>
            {t(solver.hint ? "web.exercise.more_hint" : "web.exercise.hint")}
          </Button>
          <Button aria-disabled={!giveUp} onClick={giveUp}>
            {t("web.puzzle.reveal")}
          </Button>
        </>
      )}
      {!tryAgain && <Button onClick={onward.run}>{onward.skip}</Button>}
    </div>
  );
}

/** A position to solve, wherever it is set. Give it a `key` for each exercise. */
export function ExerciseStage(props: Props) {
  const { exercise, player, header, retry } = props;
  const text = useText();
  const { t } = text;
  const solver = useSolver(exercise, { player, untimed: retry });
  const { result, debrief, played, showing, lines, shown } = solver;
  const [typing, noteTyping] = useTyping();

  useShortcuts([
    { key: "ArrowLeft", name: "web.review.previous", run: () => solver.show(showing.line, showing.step - 1) },
    { key: "ArrowRight", name: "web.review.next", run: () => solver.show(showing.line, showing.step + 1) },
  ]);

  const strip = (color: Color, material: ReactNode) => (
    <>
      <strong className="truncated">{color === exercise.color ? t("web.puzzle.you") : t(`color.${color}`)}</strong>
      {material}
    </>
  );

  const line = (name: LineName) => (
    <Line
      name={t(`web.puzzle.line_${name}`)}
      from={exercise.fen}
      moves={lines[name]}
      step={showing.line === name ? showing.step : undefined}
      onStep={(step) => solver.show(name, step)}
    >
      <span className="line-name">{t(`web.puzzle.line_${name}`)}</span>
    </Line>
  );

  return (
    <Stage
      orientation={exercise.color}
      win={winOnBoard(exercise, solver)}
      fen={shown?.fen ?? exercise.fen}
      strip={strip}
      board={<ExerciseBoard exercise={exercise} solver={solver} />}
    >
      <div className="puzzle">
        <div className="puzzle-header">{header}</div>
        <div className="puzzle-card stack">
          <div className="stack" aria-live="polite">
            {result ? (
              <Outcome exercise={exercise} played={played} result={result} />
            ) : (
              <Task exercise={exercise} solver={solver} retry={retry} />
            )}
          </div>
          {!(result && debrief && followsSolution(played, result)) && line("attempt")}
          {line("solution")}
          {solver.judging && <Busy>{t("web.puzzle.judging")}</Busy>}
          {solver.error && (
            <Notice action={<Button onClick={solver.resend}>{t("web.puzzle.resend")}</Button>}>
              {describeError(text, solver.error)}
            </Notice>
          )}
        </div>
        <Actions {...props} solver={solver} />
        {debrief && (
          <>
            <Origin exercise={exercise} debrief={debrief}>
              {line("game")}
            </Origin>
            <Keepsakes exercise={exercise} debrief={debrief} player={player} />
          </>
        )}
        {solver.open && !exercise.proposed && (
          <MoveInput
            focused={typing}
            onEnter={(move) => {
              noteTyping();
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
