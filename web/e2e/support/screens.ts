import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export const SCREENS = [
  { name: "a laptop in the light theme", use: { viewport: { width: 1366, height: 768 }, colorScheme: "light" } },
  {
    name: "a phone in the dark theme",
    use: { viewport: { width: 390, height: 844 }, colorScheme: "dark", hasTouch: true },
  },
] as const;

export async function expectToFit(page: Page): Promise<void> {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `sideways scrolling at ${page.url()}`).toBeLessThanOrEqual(0);
}

export async function expectUsable(page: Page): Promise<void> {
  // Anywhere but at the end, some button may be halfway behind the bar that sticks to the foot of the screen.
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_AA).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, page.url()).toEqual([]);
  await expectToFit(page);
}
