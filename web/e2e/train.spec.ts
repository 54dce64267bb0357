import { button, clickMove, expectOnBoard, heading, typeMove } from "./support/actions";
import { expect, test } from "./support/test";

test("answers are judged, and any mate solves a missed mate", async ({ page, library }) => {
  await page.goto("/train");
  await expect(heading(page, "Nothing to train yet")).toBeVisible();
  await library.add("missed-promotion");
  await expect(heading(page, "Find the forced mate for White")).toBeVisible();

  await typeMove(page, "Qd4");
  await expect(page.getByRole("alert")).toContainText("not one legal move");

  await clickMove(page, "g2g3");
  await expect(heading(page, "That is the move you played")).toBeVisible();
  await button(page, "Try again").click();
  await clickMove(page, "f2f3");
  await expect(heading(page, "There is a better move")).toBeVisible();
  await button(page, "Try again").click();

  await clickMove(page, "b7b8");
  await button(page, "rook").click();
  await expect(heading(page, /^Correct/)).toBeVisible();
  await expect(page.getByText("b8=R# is checkmate.")).toBeVisible();

  await expect(heading(page, "Why g3 was wrong")).toBeVisible();
  await button(page.getByRole("group", { name: "Game" }), /g3$/).click();
  await expectOnBoard(page, "White", "pawn g3");
});
