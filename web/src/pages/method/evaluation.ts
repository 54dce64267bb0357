import type { Score } from "../../api/types";

/** Reads an evaluation as people write it: pawns ("+0.3", "−1,25") or a mate ("M3", "-M2", "#-2"). */
export function readScore(typed: string): Score | undefined {
  const text = typed.replace(/\s/g, "").replace(/[−–]/, "-").replace(",", ".");
  const mate = /^(?:([+-]?)[m#]|[m#]([+-]))([1-9]\d?)$/i.exec(text);
  if (mate) return { mate: Number((mate[1] ?? mate[2] ?? "") + mate[3]) };
  return /^[+-]?(?:\d{1,2}\.?|\d{0,2}\.\d+)$/.test(text) ? { cp: Math.round(Number(text) * 100) } : undefined;
}
