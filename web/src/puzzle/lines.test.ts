import { expect, test } from "vitest";
import type { Debrief, LineMove, TryResult } from "../api/types";
import { linesOf, showingAfter } from "./lines";

const line = (moves: string): LineMove[] => moves.split(" ").map((uci) => ({ uci, san: uci, fen: uci }));
const NO_VERDICT = { goes_on: false, win_best: null, win_move: null, why_bad: null, debrief: null };

function over(tried: string, debrief: Partial<Debrief>): TryResult {
  const explanations = { why_bad: null, why_best: null };
  const whole = { safe: null, solution: [], in_game: null, explanations, ...debrief } as Debrief;
  return { ...NO_VERDICT, verdict: "best", line: tried ? line(tried) : [], debrief: whole };
}

test("a wrong later move is shown after the moves so far, and then refuted", () => {
  const played = line("a b");
  const result: TryResult = { ...NO_VERDICT, verdict: "wrong", line: line("x y z") };
  expect(linesOf(played, result).attempt).toEqual(line("a b x y z"));
  expect(showingAfter(played, result)).toEqual({ line: "attempt", step: 3, replyDue: true });
});

test("the board stays on another good move, and follows the solution otherwise", () => {
  const solution = line("a b c");
  expect(showingAfter(line("a b"), over("x", { solution })).line).toBe("attempt");
  expect(showingAfter(line("a b"), over("c", { solution }))).toEqual({ line: "solution", step: 3 });
  expect(showingAfter([], over("", { solution }))).toEqual({ line: "solution", step: 1 });
});
