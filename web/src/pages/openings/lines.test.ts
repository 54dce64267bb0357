import { expect, test } from "vitest";
import { fenAfter, goesOnFrom, readLine, writeLine } from "./lines";

test("a line in an address is read as far as it is legal", () => {
  expect(writeLine(readLine("e2e4,e5,Nf3,e2e4,b8c6"))).toBe("e2e4,e7e5,g1f3");
  expect(readLine("")).toEqual([]);
  expect(readLine(null)).toEqual([]);
});

test("a line goes on from the positions on its way, by any move order", () => {
  const from = (moves: string) => goesOnFrom(readLine("e4,e5,Nf3,Nc6"), fenAfter(readLine(moves)));
  expect(from("")).toBe(true);
  expect(from("e4,e5")).toBe(true);
  expect(from("Nf3,e5,e4")).toBe(true);
  expect(from("e4,c5")).toBe(false);
  expect(from("e4,e5,Nf3,Nc6")).toBe(false);
});
