import { button, clickMove, expectOnBoard, heading, typeMove } from "./support/actions";
import { expect, test } from "./support/test";

const MATES = [
  { role: "queen", san: "b8=Q#" },
  { role: "rook", san: "b8=R#" },
];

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

  for (const { role, san } of MATES) {
    await page.reload();
    await clickMove(page, "b7b8");
    await button(page, role).click();
    await expect(heading(page, /^Correct/)).toBeVisible();
    await expect(page.getByText(`${san} is checkmate.`)).toHaveCount(1);
    await expectOnBoard(page, "White", `${role} b8`);
  }

  await expect(heading(page, "Why g3 was wrong")).toBeVisible();
  await button(page.getByRole("group", { name: "Game" }), /g3$/).click();
  await expectOnBoard(page, "White", "pawn g3");
});
