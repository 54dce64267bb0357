import { expect, it } from "vitest";
import { englishSan, localSan } from "./notation";

const ENGLISH = "K Q R B N";
const GERMAN = "K D T L S";
const FRENCH = "R D T F C";
const RUSSIAN = "Кр Ф Л С К";

it("translates each letter once, and leaves files and castling alone", () => {
  expect(localSan(FRENCH, "1. Kb1 Rxb2+ 2. O-O b8=B")).toBe("1. Rb1 Txb2+ 2. O-O b8=F");
});

it.each([GERMAN, FRENCH, RUSSIAN, ENGLISH])("reads back what it wrote with %s", (pieces) => {
  for (const san of ["Kf1", "Nbd7", "Qxe5+", "R1a3", "Bb5", "dxe5", "cxd8=N#", "e8=Q", "f8=R", "O-O"]) {
    expect(englishSan(pieces, localSan(pieces, san))).toBe(san);
  }
});

it("takes small letters unless they name a file, and leaves UCI alone", () => {
  expect(englishSan(GERMAN, "sf3")).toBe("Nf3");
  expect(englishSan(GERMAN, "e8d")).toBe("e8Q");
  expect(englishSan(FRENCH, "f7f8r")).toBe("f7f8r");
  expect(englishSan(ENGLISH, "bxc3")).toBe("bxc3");
});
