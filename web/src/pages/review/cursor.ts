/** Where in a review the board stands, and how it moves. */
import type { Label, LineMove, Review, ReviewMove } from "../../api/types";

export type LineName = "best" | "reply";

export interface Cursor {
  /** Plies of the game played; 0 is its start. */
  ply: number;
  /** Set while one of that move's engine lines is on the board. `step` counts from 1. */
  line?: { name: LineName; step: number };
}

const ERRORS: (Label | null)[] = ["mistake", "missed_win", "blunder"];

export function isError(move: ReviewMove): boolean {
  return ERRORS.includes(move.label);
}

/** Whether the review should show what was better. */
export function fellShort(move: ReviewMove): boolean {
  return isError(move) || move.label === "inaccuracy";
}

export function isKeyMoment(move: ReviewMove): boolean {
  return isError(move) || move.label === "brilliant" || move.label === "great";
}

export function moveAt(review: Review, ply: number): ReviewMove | undefined {
  return review.moves[ply - 1];
}

export function fenAt(review: Review, ply: number): string {
  return moveAt(review, ply)?.fen ?? review.start_fen;
}

export function lineAt(review: Review, ply: number, name: LineName): { from: string; moves: LineMove[] } {
  return {
    from: fenAt(review, name === "best" ? ply - 1 : ply),
    moves: moveAt(review, ply)?.[`${name}_line`] ?? [],
  };
}

/** The move of an engine line that is on the board. A deeper analysis can shorten a line under the cursor. */
export function lineMoveAt(review: Review, { ply, line }: Cursor): LineMove | undefined {
  return line && lineAt(review, ply, line.name).moves[line.step - 1];
}

export function atPly(review: Review, ply: number): Cursor {
  return { ply: Math.max(0, Math.min(ply, review.moves.length)) };
}

/** One move on or back. A line stops at its end, and leads back into the game from its start. */
export function stepped(review: Review, cursor: Cursor, by: 1 | -1): Cursor {
  const { ply, line } = cursor;
  if (!line || !lineMoveAt(review, cursor)) return atPly(review, ply + by);
  const step = Math.min(line.step + by, lineAt(review, ply, line.name).moves.length);
  return step === 0 ? { ply } : { ply, line: { ...line, step } };
}

/** The first of `moves` after `ply`, going round to the start. */
export function nextOf(moves: ReviewMove[], ply: number): ReviewMove | undefined {
  return moves.find((move) => move.ply > ply) ?? moves[0];
}

export function previousOf(moves: ReviewMove[], ply: number): ReviewMove | undefined {
  return moves.filter((move) => move.ply < ply).at(-1) ?? moves.at(-1);
}
