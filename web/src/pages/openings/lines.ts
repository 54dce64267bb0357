import { INITIAL_FEN } from "chessops/fen";
import type { LineMove } from "../../api/types";
import { readMove, turnOf } from "../../board/rules";
import { numberedMove } from "../../text/moves";
import type { Text } from "../../text/text";

export const START = INITIAL_FEN;

export function fenAfter(line: LineMove[], plies = line.length): string {
  return line[plies - 1]?.fen ?? START;
}

/** The moves in an address, as far as they are legal. */
export function readLine(text: string | null): LineMove[] {
  const line: LineMove[] = [];
  for (const word of text?.split(",") ?? []) {
    const entry = readMove(fenAfter(line), "standard", word);
    if (entry.kind !== "move") break;
    line.push(entry.move);
  }
  return line;
}

export function writeLine(line: { uci: string }[]): string {
  return line.map(({ uci }) => uci).join(",");
}

/** Whether a move of the line is played in that position, whatever order of moves the FEN came from. */
export function goesOnFrom(line: LineMove[], fen: string): boolean {
  const withoutCounters = (text: string) => text.split(" ", 4).join(" ");
  return line.some((_, index) => withoutCounters(fenAfter(line, index)) === withoutCounters(fen));
}

/** Such as "3… Nf6", for a move played in that position. */
export function moveIn(text: Text, fen: string, { san }: { san: string }): string {
  return numberedMove(text, { ...turnOf(fen), san });
}

/** Such as "1. e4 e5 2. Nf3". */
export function lineText(text: Text, line: LineMove[]): string {
  return line
    .map((move, index) => (index % 2 ? text.san(move.san) : moveIn(text, fenAfter(line, index), move)))
    .join(" ");
}
