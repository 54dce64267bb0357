import { expect, it } from "vitest";
import { readView, viewQuery, viewUrl } from "./view";

const read = (query: string) => readView(new URLSearchParams(query));

it("keeps a view whole through its address", () => {
  const view = read("q=100%25+%26+more&color=black&from=2024-01-31&sort=opponent&order=desc&page=3");
  expect(view.filters.q).toBe("100% & more");
  expect(read(viewUrl(view).split("?")[1] ?? "")).toEqual(view);
});

it("drops what it cannot read, and what goes without saying", () => {
  expect(viewUrl(read("color=green&from=yesterday&sort=luck&order=desc&page=-1&q="))).toBe("/games");
});

it("asks for one page, with names from A", () => {
  expect(viewQuery(read("sort=opening&page=400"))).toMatchObject({ order: "asc", offset: 19_950, limit: 50 });
});
