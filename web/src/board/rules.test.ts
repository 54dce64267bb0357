import { describe, expect, it } from "vitest";
import type { Variant } from "../api/types";
import { passed, readMove, surplusOf } from "./rules";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const CASTLING = "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1";
const PAWN_OR_BISHOP = "4k3/8/8/8/8/2p5/1P1B4/4K3 w - - 0 1";
const PROMOTION = "4k3/8/8/8/8/8/1p6/R3K3 b - - 0 1";

function read(fen: string, typed: string, variant: Variant = "standard"): string {
  const entry = readMove(fen, variant, typed);
  return entry.kind === "move" ? entry.move.uci : entry.kind;
}

describe("readMove", () => {
  it.each(["Nf3", "nf3", "NF3", "g1f3", "G1-F3", " 1. Nf3!? "])("reads %j", (typed) => {
    expect(read(START, typed)).toBe("g1f3");
  });

  it.each(["", "e5", "Nd2", "e2e5", "hello"])("refuses %j", (typed) => {
    expect(read(START, typed)).toBe("refused");
  });

  it("refuses a move that two men could make", () => {
    expect(read("4k3/8/8/8/8/8/8/1N2KN2 w - - 0 1", "Nd2")).toBe("refused");
  });

  it("tells the b-pawn from the bishop by case", () => {
    expect(read(PAWN_OR_BISHOP, "bxc3")).toBe("b2c3");
    expect(read(PAWN_OR_BISHOP, "Bxc3")).toBe("d2c3");
  });

  it.each(["O-O", "0-0", "oo", "e8g8", "e8h8"])("spells castling by %j as the API does", (typed) => {
    expect(read(CASTLING, typed)).toBe("e8g8");
  });

  it("spells castling as king takes rook in Chess960", () => {
    expect(read("4k3/8/8/8/8/8/8/1R3K2 w B - 0 1", "O-O-O", "chess960")).toBe("f1b1");
  });

  it("asks what a pawn becomes only if that was not said", () => {
    expect(read(PROMOTION, "b2a1")).toBe("promotion");
    expect(read(PROMOTION, "bxa1")).toBe("promotion");
    expect(read(PROMOTION, "bxa1=N")).toBe("b2a1n");
    expect(read(PROMOTION, "b2b1r")).toBe("b2b1r");
  });
});

it("passes the turn, and with it the right to take en passant", () => {
  expect(passed("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9")).toBe("4k3/8/8/8/3pP3/8/8/4K3 w - - 0 10");
});

it("sets a rook against a bishop and a pawn", () => {
  const fen = "2b1k3/pp6/8/8/8/8/P7/R3K3 w - - 0 1";
  expect(surplusOf(fen, "white")).toMatchObject({ men: [{ role: "rook" }], points: 1 });
  expect(surplusOf(fen, "black")).toMatchObject({ men: [{ role: "bishop" }, { role: "pawn" }], points: -1 });
});
