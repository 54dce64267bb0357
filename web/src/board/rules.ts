/** The rules of movement, as far as drawing a board and entering a move need them. Nothing here judges a move. */
import { Chess, castlingSide, normalizeMove } from "chessops/chess";
import { chessgroundDests } from "chessops/compat";
import { makeFen, parseFen } from "chessops/fen";
import { makeSanAndPlay, parseSan } from "chessops/san";
import { isNormal, type NormalMove, ROLES, type Role, type SquareName } from "chessops/types";
import { charToRole, kingCastlesTo, makeSquare, makeUci, parseUci } from "chessops/util";
import type { Color, LineMove, Variant } from "../api/types";

export const PROMOTIONS = ["queen", "rook", "bishop", "knight"] as const;

function positionOf(fen: string): Chess | undefined {
  const position = parseFen(fen).chain((setup) => Chess.fromSetup(setup));
  return position.isOk ? position.value : undefined;
}

export function opposite(color: Color): Color {
  return color === "white" ? "black" : "white";
}

export function roleOfLetter(letter: string | undefined): Role {
  return charToRole(letter ?? "p") ?? "pawn";
}

export function squaresOf(uci: string): [SquareName, SquareName] {
  return [uci.slice(0, 2) as SquareName, uci.slice(2, 4) as SquareName];
}

/** Who moves next, and that move's number. */
export function turnOf(fen: string): { color: Color; number: number } {
  const { turn, fullmoves } = parseFen(fen).unwrap();
  return { color: turn, number: fullmoves };
}

/** The position if the side to move could pass. */
export function passed(fen: string): string {
  const setup = parseFen(fen).unwrap();
  const fullmoves = setup.fullmoves + (setup.turn === "black" ? 1 : 0);
  return makeFen({ ...setup, turn: opposite(setup.turn), epSquare: undefined, fullmoves });
}

export function isCheck(fen: string): boolean {
  return positionOf(fen)?.isCheck() ?? false;
}

/** One side's men, king first. */
export function piecesOf(fen: string, color: Color): { role: Role; square: SquareName }[] {
  const { board } = parseFen(fen).unwrap();
  return [...ROLES]
    .reverse()
    .flatMap((role) => [...board.pieces(color, role)].map((square) => ({ role, square: makeSquare(square) })));
}

const POINTS: Record<Role, number> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };

/** The men for which the opponent has no match, and the lead in points as players count it. */
export function surplusOf(fen: string, color: Color) {
  const [own, other] = [piecesOf(fen, color), piecesOf(fen, opposite(color))];
  const ofRole = (men: typeof own, role: Role) => men.filter((man) => man.role === role);
  const worth = (men: typeof own) => men.reduce((sum, { role }) => sum + POINTS[role], 0);
  return {
    men: ROLES.flatMap((role) => ofRole(own, role).slice(ofRole(other, role).length)).reverse(),
    points: worth(own) - worth(other),
  };
}

export function destinations(fen: string, variant: Variant): Map<SquareName, SquareName[]> {
  const position = positionOf(fen);
  return position ? chessgroundDests(position, { chess960: variant === "chess960" }) : new Map();
}

/** Plays a legal move. The API spells castling e1g1, and king-takes-rook in Chess960. */
function play(position: Chess, variant: Variant, move: NormalMove): LineMove {
  const side = castlingSide(position, move);
  const to = side && variant === "standard" ? kingCastlesTo(position.turn, side) : move.to;
  const after = position.clone();
  const san = makeSanAndPlay(after, move);
  return { uci: makeUci({ ...move, to }), san, fen: makeFen(after.toSetup()) };
}

function fromUci(position: Chess, uci: string): NormalMove | undefined {
  const parsed = parseUci(uci);
  const move = parsed && normalizeMove(position, parsed);
  return move && isNormal(move) && position.isLegal(move) ? move : undefined;
}

function fromSan(position: Chess, san: string): NormalMove | undefined {
  const move = parseSan(position, san);
  return move && isNormal(move) ? move : undefined;
}

export type Entry =
  | { kind: "move"; move: LineMove }
  /** A pawn reaches the last rank, and what it becomes was not said. */
  | { kind: "promotion"; choices: { role: Role; move: LineMove }[] }
  | { kind: "refused" };

/** Reads a move as people type it: SAN or UCI, in either case, with or without marks. */
export function readMove(fen: string, variant: Variant, typed: string): Entry {
  const position = positionOf(fen);
  if (!position) return { kind: "refused" };

  const text = typed.replace(/^\s*\d+\s*[.…]+|[\s+#!?]/g, "");
  const lower = text.toLowerCase();
  const capitalised = lower.charAt(0).toUpperCase() + lower.slice(1);
  const castling = lower.replace(/^[o0]-?[o0](-?[o0])?$/, (_, long) => (long ? "O-O-O" : "O-O"));
  // The case that was typed comes first: it alone tells bxc3 from Bxc3.
  const find = (suffix: string) =>
    fromSan(position, text + suffix) ??
    fromUci(position, lower.replace("-", "") + suffix) ??
    fromSan(position, castling + suffix) ??
    fromSan(position, capitalised + suffix);

  const promotion = find("q");
  // Castling is read even with a letter after it, which it then drops.
  if (promotion?.promotion) {
    const choices = PROMOTIONS.map((role) => ({
      role,
      move: play(position, variant, { ...promotion, promotion: role }),
    }));
    return { kind: "promotion", choices };
  }
  const move = find("");
  return move ? { kind: "move", move: play(position, variant, move) } : { kind: "refused" };
}
