import type { Explanation } from "../api/types";

export interface Arrow {
  /** Its two squares, written as a move. */
  uci: string;
  kind: "best" | "error" | "attack" | "guard";
}

/** What is drawn over the pieces. */
export interface Marks {
  arrows: Arrow[];
  squares: string[];
}

export function arrowMarks(...arrows: (Arrow | false | null | undefined)[]): Marks {
  return { arrows: arrows.flatMap((arrow) => arrow || []), squares: [] };
}

/** Programs differ on when a FEN names an en passant square, so only the men and the turn are compared. */
export function samePosition(one: string, other: string): boolean {
  return one.split(" ", 2).join() === other.split(" ", 2).join();
}

/**
 * An explanation's marks, if the board shows the one position of which they are true. `from` is where its line starts,
 * and `tone` the colour of its moves.
 */
export function explanationMarks(
  explanation: Explanation | null | undefined,
  tone: "best" | "error",
  { from, shown }: { from: string; shown: string },
): Marks | undefined {
  if (!explanation || !hasMarks(explanation)) return undefined;
  const { line, at, squares, arrows } = explanation;
  if (!samePosition(line[at - 1]?.fen ?? from, shown)) return undefined;
  return {
    squares,
    arrows: arrows.map(({ from, to, kind }) => ({ uci: from + to, kind: kind === "move" ? tone : kind })),
  };
}

export function hasMarks({ squares, arrows }: Explanation): boolean {
  return squares.length + arrows.length > 0;
}
