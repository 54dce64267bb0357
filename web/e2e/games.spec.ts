import { readFile } from "node:fs/promises";
import { board, button, heading } from "./support/actions";
import { expect, test } from "./support/test";

test.beforeEach(async ({ library }) => {
  await library.pause();
  await library.add("generated");
});

test("filters and sorting live in the address, through reload and Back", async ({ page }) => {
  await page.goto("/games");
  const rows = page.locator("tbody tr");
  await expect(rows).toHaveCount(16);

  await page.getByRole("radio", { name: "Loss" }).click();
  await expect(rows).toHaveCount(8);
  await page.getByRole("radio", { name: "Black" }).click();
  await expect(rows).toHaveCount(3);
  await page.getByRole("searchbox", { name: "Opponent" }).fill("rival_d");
  await expect(page).toHaveURL("/games?color=black&result=loss&opponent=rival_d");
  await page.reload();
  await expect(rows).toHaveCount(2);
  await page.goBack();
  await expect(rows).toHaveCount(3);

  await button(page, "Clear filters").click();
  await button(page, "Date").click();
  await expect(rows.first()).toContainText("Jan 10, 2025");
  await page.getByRole("searchbox", { name: "Search" }).fill("french");
  await expect(rows).toHaveCount(4);
  await page.getByRole("searchbox", { name: "Search" }).fill("100%");
  await expect(heading(page, "No game matches")).toBeVisible();
});

test("Back from a review finds the list where it was left", async ({ page }) => {
  await page.goto("/games");
  const last = page.locator("tbody tr").nth(15).getByRole("link");
  await expect(last).toBeVisible();
  await expect(last).not.toBeInViewport();
  await last.click();
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  await page.goBack();
  await expect(last).toBeInViewport();
});

test("the library is exported as PGN", async ({ page }) => {
  await page.goto("/games");
  await button(page, "Export").click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: /^PGN/ }).click();
  const pgn = await readFile(await (await download).path(), "utf8");
  expect(pgn.match(/^\[Event /gm)).toHaveLength(16);
});

test("removing a game asks first", async ({ page, library }) => {
  await page.goto("/games");
  await page.locator("tbody tr").first().getByRole("link").click();
  await button(page, "More").click();
  await button(page, "Remove game").click();
  await expect(page.getByRole("dialog")).toContainText("This removes 1 game");
  expect((await library.status()).games).toBe(16);

  await button(page, "Remove game").click();
  await expect(page.locator("tbody tr")).toHaveCount(15);
});
