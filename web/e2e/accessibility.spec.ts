import { board, button, heading, openPage, openReview } from "./support/actions";
import { expectToFit, expectUsable, SCREENS } from "./support/screens";
import { expect, test } from "./support/test";

for (const { name, use } of SCREENS) {
  test.describe(name, () => {
    test.use(use);

    test("every page passes axe and fits the screen", async ({ page, library }) => {
      await page.goto("/");
      await expect(heading(page, "From files")).toBeVisible();
      await expectUsable(page);

      await library.add("legal-mate");
      await openReview(page, library, "?ply=10");
      await expect(board(page)).toBeInViewport({ ratio: 1 });
      await button(page, "Show best move").click();
      await expectUsable(page);
      await button(page, /^Nc3/).click();
      await expect(board(page)).toBeInViewport({ ratio: 1 });

      for (const [path, content] of [
        ["/games", page.getByRole("table")],
        ["/method", page.getByRole("status").filter({ hasText: "Winning chances" })],
        ["/settings", page.getByRole("article")],
        ["/train", board(page)],
      ] as const) {
        await openPage(page, path);
        await expect(content).toBeVisible();
        await expectUsable(page);
      }
      await expect(board(page)).toBeInViewport({ ratio: 1 });
    });
  });
}

for (const locale of ["de", "ru"]) {
  test.describe(`a phone in the language ${locale}`, () => {
    test.use({ locale, viewport: { width: 390, height: 844 }, hasTouch: true });

    test("long words fit the screen", async ({ page, library }) => {
      await library.pause();
      await library.add("legal-mate");
      await page.goto("/");
      for (const [path, content] of [
        ["/games", ".games-table"],
        ["/games/1", ".details"],
        ["/method", ".calculator table"],
        ["/settings", "article"],
      ] as const) {
        await (path === "/games/1" ? page.goto(path) : openPage(page, path));
        await expect(page.locator(content)).toBeVisible();
        await expectToFit(page);
      }
    });
  });
}
