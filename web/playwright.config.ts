import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const chromium = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
if (!chromium) throw new Error("The browser tests need `chromium` on PATH.");

// The tests wait for states, never for time, so these limits only matter when something is broken.
export default defineConfig({
  testDir: "e2e",
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 90_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    launchOptions: { executablePath: chromium },
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
    actionTimeout: 90_000,
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
  },
});
