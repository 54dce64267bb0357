import { expect, test } from "vitest";
import { countFilters, filtersUrl, readFilters } from "./filters";

const read = (query: string) => readFilters(new URLSearchParams(query));

test("an address is read and written back the same", () => {
  const query = "drill=punish&motif=fork&phase=endgame&opening=B20&starred=true&player=2&color=black";
  expect(filtersUrl(read(query))).toBe(`/practice?${query}`);
  expect(countFilters(read(query))).toBe(5);
});

test("values that mean nothing, or nothing to the drill, are dropped", () => {
  expect(filtersUrl(read("drill=x&motif=spoon&cause=1&starred=no&name=Bob"))).toBe("/practice");
  expect(filtersUrl(read("drill=fresh&motif=pin&phase=opening&color=white"))).toBe("/practice?drill=fresh&motif=pin");
});
