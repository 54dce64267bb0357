/** Where in a review the board stands, and how it moves. */
import type { LineMove, Position, Review, ReviewMove } from "../../api/types";
import { passed } from "../../board/rules";

/** Moves that are not the game's. */
export interface Branch {
  /** `played` and `best` belong to the cursor's move, and start before it; `own` is the user's. */
  name: "played" | "best" | "own";
  /** The way to the position before the first of `moves`. */
  start: Required<Position>;
  /** That position. */
  from: string;
  moves: LineMove[];
  /** How many of them are on the board. */
  step: number;
}

export interface Cursor {
  /** Plies of the game played; 0 is its start. */
  ply: number;
  branch?: Branch;
}

export function moveAt(review: Review, ply: number): ReviewMove | undefined {
  return review.moves[ply - 1];
}

export function fenAt(review: Review, ply: number): string {
  return moveAt(review, ply)?.fen ?? review.start_fen;
}

export function atPly(review: Review, ply: number): Cursor {
  return { ply: Math.max(0, Math.min(ply, review.moves.length)) };
}

const ucis = (moves: LineMove[]) => moves.map((move) => move.uci);

function leavingGame(review: Review, ply: number): Pick<Branch, "start" | "from"> {
  const start = { fen: review.start_fen, variant: review.variant, moves: ucis(review.moves.slice(0, ply)) };
  return { start, from: fenAt(review, ply) };
}

/** What the board shows: its FEN, the move that led to it, and the whole way there, for the engine. */
export function shownAt(review: Review, { ply, branch }: Cursor): { fen: string; move?: LineMove; position: Position } {
  if (!branch) return { fen: fenAt(review, ply), move: moveAt(review, ply), position: leavingGame(review, ply).start };
  const played = branch.moves.slice(0, branch.step);
  const move = played.at(-1);
  const position = { ...branch.start, moves: [...branch.start.moves, ...ucis(played)] };
  return { fen: move?.fen ?? branch.from, move, position };
}

/** Puts `step` moves of a line that replaces the game's move on the board. */
export function inLine(review: Review, ply: number, name: "played" | "best", moves: LineMove[], step: number): Cursor {
  return { ply, branch: { name, ...leavingGame(review, ply - 1), moves, step } };
}

/** Goes on from what is on the board with the user's own line, `step` moves of which are made. */
export function exploring(review: Review, { ply, branch }: Cursor, moves: LineMove[], step: number): Cursor {
  const before = branch?.moves.slice(0, branch.step) ?? [];
  const origin = branch ?? leavingGame(review, ply);
  return { ply, branch: { ...origin, name: "own", moves: [...before, ...moves], step: before.length + step } };
}

/** The same with the opponent moving first, as in a threat. */
export function afterPass(review: Review, cursor: Cursor, moves: LineMove[], step: number): Cursor {
  const from = passed(shownAt(review, cursor).fen);
  const start = { fen: from, variant: review.variant, moves: [] };
  return { ply: cursor.ply, branch: { name: "own", start, from, moves, step } };
}

/** One move on or back. A branch stops at its end, and leads back into the game from its start. */
export function stepped(review: Review, { ply, branch }: Cursor, by: 1 | -1): Cursor {
  if (!branch) return atPly(review, ply + by);
  const step = Math.min(branch.step + by, branch.moves.length);
  return step < 1 ? { ply } : { ply, branch: { ...branch, step } };
}

/** Makes a move on the board. If it is the next one of the game or the branch, the rest of that is kept. */
export function played(review: Review, cursor: Cursor, move: LineMove): Cursor {
  const next = cursor.branch ? cursor.branch.moves[cursor.branch.step] : review.moves[cursor.ply];
  return next?.uci === move.uci ? stepped(review, cursor, 1) : exploring(review, cursor, [move], 1);
}
