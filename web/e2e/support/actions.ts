import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import type { Library } from "./library";

export function board(page: Page): Locator {
  return page.getByRole("img", { name: /^Chessboard/ });
}

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole("button", { name, exact: true });
}

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole("heading", { name });
}

/** Checks the board by what a screen reader is told of it. `man` is such as "knight f3". */
export async function expectOnBoard(page: Page, color: "White" | "Black", man: string): Promise<void> {
  await expect(board(page)).toHaveAccessibleName(new RegExp(`${color}: [^.]*${man}`));
}

/** Clicks a move's two squares. */
export async function clickMove(page: Page, uci: string): Promise<void> {
  const { width } = (await board(page).boundingBox()) ?? { width: 0 };
  const flipped = (await page.locator(".orientation-black").count()) > 0;
  const centre = (index: number) => (((flipped ? 7 - index : index) + 0.5) * width) / 8;
  for (const square of [uci.slice(0, 2), uci.slice(2, 4)]) {
    const position = { x: centre("abcdefgh".indexOf(square.charAt(0))), y: centre(8 - Number(square.charAt(1))) };
    await board(page).click({ position });
  }
}

export async function typeMove(page: Page, move: string): Promise<void> {
  await page.keyboard.press("m");
  await expect(page.getByLabel("Type a move")).toBeFocused();
  await page.keyboard.type(move);
  await page.keyboard.press("Enter");
}

export async function dropFile(page: Page, path: string): Promise<void> {
  const file = { name: basename(path), text: await readFile(path, "utf8") };
  const dataTransfer = await page.evaluateHandle(({ name, text }) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    return transfer;
  }, file);
  await button(page, /^Drop files here/).dispatchEvent("drop", { dataTransfer });
}

/** Opens the newest game once its analysis is final. */
export async function openReview(page: Page, library: Library, query = ""): Promise<void> {
  await expect.poll(async () => (await library.newestGame()).analysis?.provisional).toBe(false);
  await page.goto(`/games/${(await library.newestGame()).id}${query}`);
  await expect(board(page)).toBeVisible();
}

/** By its tab, or through "More" where the screen has no room for that. */
export async function openPage(page: Page, path: string): Promise<void> {
  const tabs = page.getByRole("banner").getByRole("navigation");
  const link = `a[href="${path}"]`;
  await tabs.waitFor();
  if (await tabs.locator(link).isVisible()) return tabs.locator(link).click();
  await tabs.getByRole("button").click();
  await page.getByRole("dialog").locator(link).click();
}
