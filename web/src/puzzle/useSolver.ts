import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, byId, send } from "../api/client";
import { useWhyBad } from "../api/queries";
import type { AttemptResult, Explanation, LineMove, Puzzle } from "../api/types";
import { continued } from "../board/lines";
import { useMoveEntry } from "../board/useMoveEntry";

export type LineName = "attempt" | "solution" | "game";

/** Time to see one's own move land before the refutation answers it. */
const REPLY_DELAY_MS = 600;

/** `crypto.randomUUID` is missing over plain HTTP, as on a home server. */
function newAttemptId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** False also for a correct move that is not the engine's, such as another mate. */
export function startsSolution({ move, solution }: AttemptResult): boolean {
  return move === null || move.uci === solution?.[0]?.uci;
}

function linesOf(result: AttemptResult | undefined, inGame?: Explanation | null): Record<LineName, LineMove[]> {
  return {
    attempt: result?.explanations.why_bad?.line ?? (result?.move ? [result.move, ...result.reply_line] : []),
    solution: continued(result?.explanations.why_best?.line ?? [], result?.solution ?? []),
    game: inGame?.line ?? [],
  };
}

export type Solver = ReturnType<typeof useSolver>;

/** One sitting at a puzzle: entering a move, having the server judge it, and stepping through the lines that come back. */
export function useSolver(puzzle: Puzzle) {
  const [view, setView] = useState<{ line: LineName; step: number; replyDue?: boolean }>();

  const attempt = useMutation({
    mutationFn: ({ id, move }: { id: string; move: LineMove | null }) =>
      send(api.POST("/puzzles/{id}/attempts", { ...byId(puzzle.id), body: { id, move: move?.uci ?? null } })),
    onSuccess: (answer) =>
      setView({
        line: startsSolution(answer) ? "solution" : "attempt",
        step: 1,
        replyDue: answer.solution === null && linesOf(answer).attempt.length > 1,
      }),
  });

  useEffect(() => {
    if (!view?.replyDue) return;
    const timer = setTimeout(() => setView({ line: "attempt", step: 2 }), REPLY_DELAY_MS);
    return () => clearTimeout(timer);
  }, [view]);

  function reset() {
    setView(undefined);
    attempt.reset();
  }

  /** Null gives up. */
  function submit(move: LineMove | null) {
    reset();
    attempt.mutate({ id: newAttemptId(), move });
  }

  const entry = useMoveEntry(puzzle.fen, puzzle.variant, submit);
  const result = attempt.data;
  const finished = result?.solution != null;
  const inGame = useWhyBad(puzzle, finished);
  const lines = linesOf(result, inGame);

  return {
    result,
    lines,
    view,
    entry,
    error: attempt.error,
    judging: attempt.isPending,
    /** Whether a move may be entered. */
    open: !attempt.isPending && !result,
    /** Solved, or given up. */
    finished,
    /** Why the move of the game was wrong, once the puzzle is finished. */
    inGame,
    /** The move on the board; none at the puzzle's own position. */
    shown: attempt.isPending ? (attempt.variables.move ?? undefined) : view && lines[view.line][view.step - 1],

    reset,
    submit,
    /** Sends a failed attempt again under its id, so that it counts once. */
    resend: () => attempt.variables && attempt.mutate(attempt.variables),
    show: (line: LineName, step: number) => setView({ line, step: Math.max(0, Math.min(step, lines[line].length)) }),
  };
}
