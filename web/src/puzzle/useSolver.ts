import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, byId, send } from "../api/client";
import type { Exercise, Hint, LineMove, TryResult } from "../api/types";
import { playSound } from "../board/sounds";
import { useMoveEntry } from "../board/useMoveEntry";
import { isCorrect, type LineName, linesOf, type Showing, showingAfter } from "./lines";

/** Time to see one's own move land before the reply comes. */
const REPLY_DELAY_MS = 600;
/** The server's limit. */
const LONGEST_SECONDS = 86_400;

const HINT_LEVELS = ["idea", "piece", "move"] as const;

type HintLevel = (typeof HINT_LEVELS)[number];
type Answer = { move: LineMove } | { safe: boolean } | { give_up: true };

export interface SolverOptions {
  player?: string;
  /** The solver has just seen the game, so speed says nothing of their memory. */
  untimed?: boolean;
}

export type Solver = ReturnType<typeof useSolver>;

/** One go at an exercise: entering moves, having the server judge them, and stepping through the lines that come back. */
export function useSolver(exercise: Exercise, { player, untimed }: SolverOptions) {
  const [began] = useState(() => performance.now());
  /** The moves of the solution so far, with the replies. */
  const [played, setPlayed] = useState<LineMove[]>([]);
  const [result, setResult] = useState<TryResult>();
  const [showing, setShowing] = useState<Showing>({ line: "attempt", step: 0 });
  const [givenHint, setGivenHint] = useState<Hint & { level: HintLevel }>();
  const ownMoves = played.filter((_, index) => index % 2 === 0).map(({ uci }) => uci);
  const context = { player, form: exercise.form };

  const hint = useMutation({
    mutationFn: async (level: HintLevel) => ({
      level,
      ...(await send(
        api.POST("/exercises/{id}/hints", { ...byId(exercise.id), body: { ...context, moves: ownMoves, level } }),
      )),
    }),
    onSuccess: (given) => setGivenHint(given),
  });

  const attempt = useMutation({
    mutationFn: (answer: Answer) => {
      const seconds = untimed ? undefined : Math.min(LONGEST_SECONDS, Math.round((performance.now() - began) / 1000));
      const said = "move" in answer ? { moves: [...ownMoves, answer.move.uci] } : answer;
      return send(api.POST("/exercises/{id}/tries", { ...byId(exercise.id), body: { ...context, ...said, seconds } }));
    },
    onSuccess: (reply) => {
      setShowing(showingAfter(played, reply));
      if (reply.goes_on) {
        setPlayed([...played, ...reply.line]);
        setGivenHint(undefined);
      } else {
        setResult(reply);
        if (reply.verdict !== "revealed") playSound(isCorrect(reply) ? "right" : "wrong");
      }
    },
  });

  useEffect(() => {
    if (!showing.replyDue) return;
    const timer = setTimeout(() => setShowing({ line: showing.line, step: showing.step + 1 }), REPLY_DELAY_MS);
    return () => clearTimeout(timer);
  }, [showing]);

  function tryAgain() {
    setResult(undefined);
    setShowing({ line: "attempt", step: played.length });
  }

  function answer(given: Answer) {
    tryAgain();
    hint.reset();
    attempt.mutate(given);
  }

  const lines = linesOf(played, result);
  const entry = useMoveEntry(played.at(-1)?.fen ?? exercise.fen, exercise.variant, (move) => answer({ move }));
  const pending = attempt.isPending && "move" in attempt.variables ? attempt.variables.move : undefined;
  const idle = !attempt.isPending && !hint.isPending && !result?.debrief;
  const nextLevel = HINT_LEVELS[givenHint ? HINT_LEVELS.indexOf(givenHint.level) + 1 : 0];

  return {
    played,
    result,
    debrief: result?.debrief ?? undefined,
    lines,
    showing,
    entry,
    hint: givenHint,
    error: attempt.error ?? hint.error,
    judging: attempt.isPending,
    /** Whether the board shows the position that a move is wanted in. */
    open: !attempt.isPending && !result && showing.step === played.length,
    /** The move on the board; none at the exercise's own position. */
    shown: pending ?? lines[showing.line][showing.step - 1],

    /** These three are absent while they cannot be done. */
    answer: idle ? answer : undefined,
    tryAgain: result && !result.debrief ? tryAgain : undefined,
    takeHint:
      idle && nextLevel && exercise.drill !== "safety"
        ? () => {
            tryAgain();
            attempt.reset();
            hint.mutate(nextLevel);
          }
        : undefined,
    /** The server counts a repeated request once. */
    resend: () =>
      attempt.error && attempt.variables ? attempt.mutate(attempt.variables) : nextLevel && hint.mutate(nextLevel),
    show: (line: LineName, step: number) => setShowing({ line, step: Math.max(0, Math.min(step, lines[line].length)) }),
  };
}
