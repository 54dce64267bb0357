/** What the review shows in support of its verdict on a move: lines, explanations, and marks on the board. */
import type { Explanation, LineMove, ReviewMove } from "../../api/types";
import { continued } from "../../board/lines";
import { arrowMarks, explanationMarks, type Marks } from "../../board/marks";
import type { Branch } from "./cursor";
import { fellShort } from "./moments";

export interface Reason {
  name: "played" | "best";
  tone: "error" | "best";
  explanation: Explanation | null;
  /** From the position before the move. */
  line: LineMove[];
}

function reason(name: Reason["name"], explanation: Explanation | null, line: LineMove[]): Reason {
  const tone = name === "played" ? "error" : "best";
  return { name, tone, explanation, line: continued(explanation?.line ?? [], line) };
}

/** While the best move is `covered`, nothing that names it is given. */
export function reasonsFor(move: ReviewMove, covered: boolean): Reason[] {
  const { why_bad: whyBad, why_best: whyBest } = move.explanations;
  const { uci, san, fen } = move;
  const reasons: Reason[] = [];
  if (fellShort(move) && (whyBad || move.reply_line.length > 0)) {
    reasons.push(reason("played", whyBad, [{ uci, san, fen }, ...move.reply_line]));
  }
  if (!covered && move.best_line.length > 0 && move.label !== "book") {
    reasons.push(reason("best", whyBest, move.best_line));
  }
  return reasons;
}

/** `from` is the position before the move, and `shown` the one on the board. */
export function marksFor(
  move: ReviewMove,
  reasons: Reason[],
  board: { from: string; shown: string; branch: Branch["name"] | undefined },
): Marks {
  const explained = reasons
    .filter(({ name }) => board.branch === undefined || board.branch === name)
    .map(({ explanation, tone }) => explanationMarks(explanation, tone, board))
    .find((marks) => marks !== undefined);
  if (board.branch || !fellShort(move)) return explained ?? arrowMarks();

  const [reply] = move.reply_line;
  const best = reasons.find(({ name }) => name === "best")?.line[0];
  const { arrows, squares } = explained ?? arrowMarks(reply && { uci: reply.uci, kind: "error" });
  return { squares, arrows: best ? [...arrows, { uci: best.uci, kind: "best" }] : arrows };
}
