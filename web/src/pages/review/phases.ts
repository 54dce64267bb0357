import type { Color, Phase, ReviewMove } from "../../api/types";

/** The mean of the server's figures for one side's graded moves in a phase. */
export function phaseAccuracy(moves: ReviewMove[], phase: Phase, color: Color) {
  const graded = moves.flatMap((move) => (move.phase === phase && move.color === color ? (move.accuracy ?? []) : []));
  if (graded.length === 0) return undefined;
  return { mean: graded.reduce((sum, accuracy) => sum + accuracy) / graded.length, count: graded.length };
}
