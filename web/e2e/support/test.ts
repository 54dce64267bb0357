import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { gamesFile, Library } from "./library";
import { type Listener, listen, STAND_IN, TAKEBACK } from "./programs";

/** Each test gets the real program on an empty library. Both chess sites are a stand-in on loopback. */
export const test = base.extend<{ library: Library; server: Listener & { folder: string } }, { sites: Listener }>({
  sites: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const games = ["--lichess", gamesFile("generated"), "--chesscom", gamesFile("legal-mate")];
      const sites = await listen(STAND_IN, [...games, "--closed", "retired"]);
      await use(sites);
      await sites.stop();
    },
    { scope: "worker" },
  ],

  server: async ({ sites }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "takeback-e2e-"));
    const server = await listen(TAKEBACK, ["serve", "--port", "0", "--data", folder], {
      TAKEBACK_LICHESS_URL: sites.url,
      TAKEBACK_CHESSCOM_URL: `${sites.url}/pub`,
      // Sixteen games must keep even a large machine busy for as long as a test runs.
      TAKEBACK_JOBS: "2",
    });
    await use({ ...server, folder });
    await server.stop();
    await rm(folder, { recursive: true });
  },

  library: ({ server }, use) => use(new Library(server.url, server.folder)),
  baseURL: ({ server }, use) => use(server.url),

  // A crash, a missing message and a breach of the content security policy all fail the test.
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
        faults.push(message.text());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };
