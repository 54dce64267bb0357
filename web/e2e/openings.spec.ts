import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { board, button, clickMove, expectOnBoard, heading, typeMove } from "./support/actions";
import type { Library } from "./support/library";
import { expect, test } from "./support/test";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const link = (page: Page, name: string | RegExp) => page.getByRole("main").getByRole("link", { name, exact: true });

async function addAnalysedGames(library: Library): Promise<void> {
  await library.add("repeated-error");
  await expect.poll(async () => (await library.status()).analysis.done).toBe(4);
}

async function expectNoViolations(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).setLegacyMode().analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
}

test("the tree merges move orders, and leads to a drill of the repeated error", async ({ page, library }) => {
  await page.goto("/openings");
  await expect(heading(page, "No games to show here")).toBeVisible();
  await addAnalysedGames(library);

  await button(page, "As Black").click();
  await button(page, /^1\.\s+e4/).click();
  await expectOnBoard(page, "White", "pawn e4");
  await clickMove(page, "e7e5");
  await expect(button(page, /^2\.\s+Bc4/)).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("3 games · 1 by another move order")).toBeVisible();
  await expect(button(page, /^2…\s+Qh4 Blunder/i)).toBeVisible();
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  await expectNoViolations(page);

  await page.reload();
  await expect(link(page, /^second/)).toBeVisible();
  await page.goBack();
  await expect(button(page, /^2\.\s+Bc4/)).toBeVisible();

  await link(page, "Table").click();
  await expect(page.getByRole("row", { name: /^King.s Knight Opening 3/ })).toContainText("3 of 3");
  await link(page, "Errors").click();
  await expect(page.getByText("Played in 3 games.")).toBeVisible();
  await link(page, "Drill it").click();

  await expectOnBoard(page, "White", "pawn e4");
  await clickMove(page, "c7c5");
  await expect(page.getByText(/this line goes on with 1…\se5/)).toBeVisible();
  await expectOnBoard(page, "Black", "pawn c7");
  await clickMove(page, "e7e5");
  await expect(heading(page, "This is the spot: find a good move")).toBeVisible();
  await clickMove(page, "d8h4");
  await expect(heading(page, "That is the move from your games")).toBeVisible();
  await expectOnBoard(page, "White", "knight h4");
  await button(page, "Try again").click();
  await typeMove(page, "Nf6");
  await expect(heading(page, /^Correct/)).toBeVisible();
  await expect(page.getByText(/comes back in your training/)).toBeVisible();
});

test("a trap shows in the review and the record, and is drilled from both sides", async ({ page, library }) => {
  await library.pause();
  await library.add("repeated-error");
  await page.goto("/train");
  await expect(heading(page, "Follow the line as Black")).toBeVisible();
  await page.goto("/games/4");
  await expect(page.getByText(/Black fell for it with 3…\sNf6, and was punished/)).toBeVisible();
  await link(page, "Scholar’s mate").click();
  await expect(link(page, /^fourth Fell for it/)).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("Black is checkmated.")).toBeVisible();
  await expectNoViolations(page);

  await link(page, "Drill the defence").click();
  await button(page, "Jump to the position").click();
  await clickMove(page, "g8f6");
  await expect(heading(page, "That is the trap")).toBeVisible();
  await expectOnBoard(page, "White", "queen f7");
  await button(page, "Try again").click();
  await clickMove(page, "d8e7");
  await expect(heading(page, "Correct: that works too")).toBeVisible();
  await button(page, "Done").click();

  await link(page, "Traps").click();
  await link(page, "Elephant trap").click();
  await link(page, "Drill the punishment").click();
  await expect(page.getByText(/Play 1…\sd5/)).toBeVisible();
  await button(page, "Jump to the position").click();
  await clickMove(page, "f6d5");
  await expectOnBoard(page, "White", "bishop d8");
  await clickMove(page, "f8b4");
  await expect(heading(page, /^Correct$/)).toBeVisible();
});
