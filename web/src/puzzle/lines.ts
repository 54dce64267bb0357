import type { LineMove, TryResult } from "../api/types";
import { continued } from "../board/lines";

export type LineName = "attempt" | "solution" | "game";

/** Which line is on the board, and how many of its moves. */
export interface Showing {
  line: LineName;
  step: number;
  /** The next move is to be played in a moment. */
  replyDue?: boolean;
}

export function isCorrect({ verdict }: Pick<TryResult, "verdict">): boolean {
  return verdict === "best" || verdict === "good";
}

/** False for a correct move that is not the engine's, such as another mate. `played` are the moves before it. */
export function followsSolution(played: LineMove[], { line, debrief }: TryResult): boolean {
  return line[0] === undefined || line[0].uci === debrief?.solution[played.length]?.uci;
}

/** All from the exercise's own position. */
export function linesOf(played: LineMove[], result: TryResult | undefined): Record<LineName, LineMove[]> {
  const debrief = result?.debrief;
  const explained = debrief?.explanations.why_best?.line ?? [];
  const solution = debrief?.solution ?? [];
  const goesFurther = solution.every(({ uci }, index) => uci === explained[index]?.uci);
  return {
    attempt: [...played, ...continued(result?.why_bad?.line ?? [], result?.line ?? [])],
    solution: goesFurther ? explained : solution,
    game: continued(debrief?.explanations.why_bad?.line ?? [], debrief?.in_game?.line ?? []),
  };
}

/** What to put on the board when a verdict arrives. */
export function showingAfter(played: LineMove[], result: TryResult): Showing {
  const { debrief, goes_on: goesOn } = result;
  const step = played.length + 1;
  const lines = linesOf(played, result);
  if (!debrief) return { line: "attempt", step, replyDue: goesOn || lines.attempt.length > step };
  if (debrief.safe !== null) return { line: "game", step, replyDue: !debrief.safe && lines.game.length > step };
  return { line: followsSolution(played, result) ? "solution" : "attempt", step };
}
