import { expect, test } from "vitest";
import { readLine, startsWith, writeLine } from "./lines";

test("a line in an address is read as far as it is legal", () => {
  expect(writeLine(readLine("e2e4,e5,Nf3,e2e4,b8c6"))).toBe("e2e4,e7e5,g1f3");
  expect(readLine("")).toEqual([]);
  expect(readLine(null)).toEqual([]);
});

test("a line starts with its own beginnings only", () => {
  const line = readLine("e4,e5,Nf3");
  expect(startsWith(line, [])).toBe(true);
  expect(startsWith(line, readLine("e4,e5"))).toBe(true);
  expect(startsWith(line, readLine("e4,c5"))).toBe(false);
  expect(startsWith(line, readLine("e4,e5,Nf3,Nc6"))).toBe(false);
});
