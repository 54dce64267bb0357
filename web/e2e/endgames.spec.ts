import type { Page } from "@playwright/test";
import { button, clickMove, expectOnBoard, heading, typeMove } from "./support/actions";
import { expectUsable, SCREENS } from "./support/screens";
import { expect, test } from "./support/test";

/** The pawn outruns the king, whatever the engine does. */
async function runThePawnHome(page: Page, from: number): Promise<void> {
  for (let rank = from; rank < 8; rank++) {
    // The field is away while the engine thinks, so this waits for its reply.
    await page.getByLabel("Type a move").fill(rank === 7 ? "a8=Q" : `a${rank + 1}`);
    await page.keyboard.press("Enter");
    await expectOnBoard(page, "White", rank === 7 ? "queen a8" : `pawn a${rank + 1}`);
  }
  await expect(heading(page, "You won it")).toBeVisible();
}

test("a new user wins a pawn ending, and a reload loses nothing", async ({ page }) => {
  await page.goto("/endgames");
  await expect(heading(page, "Your focus: Pawn endings")).toBeVisible();
  await page.getByRole("link", { name: "Train the focus" }).click();
  await expect(heading(page, "White to play and win")).toBeVisible();

  await clickMove(page, "a4a5");
  await expect(page.getByText("Exact: this ending is solved in full.")).toBeVisible();
  await page.reload();
  await expectOnBoard(page, "White", "pawn a5");
  await runThePawnHome(page, 5);

  await page.getByRole("link", { name: "All endgames" }).click();
  await expect(page.getByText("Exercises solved: 1 of 1.")).toBeVisible();
  await expect(page.getByRole("link", { name: /Outrunning the king/ })).toContainText("Solved on one day");
});

test("a spoiled ending is explained and taken back, and stays a miss", async ({ page }) => {
  await page.goto("/endgames/start?position=square_run");
  await expect(heading(page, "White to play and win")).toBeVisible();
  await clickMove(page, "h1g2");
  await expect(heading(page, "The win is gone")).toBeVisible();
  await expect(page.getByText(/^Kg2 lets the win go.* steps into the square of the pawn/)).toBeVisible();
  await expect(page.getByText(/^a5 is the only move that wins/)).toBeVisible();

  await button(page, "Take it back").click();
  await expectOnBoard(page, "White", "king h1");
  await runThePawnHome(page, 4);
  await expect(page.getByText("This attempt counts as a miss")).toBeVisible();
  await page.getByRole("link", { name: "All endgames" }).click();
  await expect(page.getByText("Exercises solved: 0 of 1.")).toBeVisible();
});

for (const screen of SCREENS) {
  test.describe(`on ${screen.name}`, () => {
    test.use(screen.use);

    test("the families and a failed exercise are usable", async ({ page }) => {
      await page.goto("/endgames?family=queen");
      const position = page.getByRole("link", { name: /Close enough/ });
      await expect(position).toBeVisible();
      await expectUsable(page);
      await position.click();
      await expect(heading(page, "White to play and win")).toBeVisible();
      await typeMove(page, "Qc7");
      await expect(page.getByText("Qc7 draws the game at once by stalemate.")).toBeVisible();
      await expectUsable(page);
    });
  });
}
