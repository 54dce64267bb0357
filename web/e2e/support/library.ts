import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import type { Review, Status } from "../../src/api/types";
import { cleanEnvironment, TAKEBACK } from "./programs";

/** The files of e2e/games. `generated` holds sixteen games of a weakened Stockfish against itself. */
export type Games = "generated" | "legal-mate" | "missed-promotion" | "puzzles" | "repeated-error";

/** The name that is in every one of their games. */
export const PLAYER = "learner";

export function gamesFile(name: Games): string {
  return fileURLToPath(new URL(`../games/${name}.pgn`, import.meta.url));
}

/** A running server's library, for setting a test up and for checking what the page did. */
export class Library {
  constructor(
    readonly url: string,
    private readonly folder: string,
  ) {}

  async get<Body>(path: string): Promise<Body> {
    return (await this.request("GET", path)).json();
  }

  /** By the command line, as a person might while the server runs. */
  async add(...names: Games[]): Promise<void> {
    const args = ["import", "--data", this.folder, "--player", PLAYER, ...names.map(gamesFile)];
    await promisify(execFile)(TAKEBACK, args, { env: cleanEnvironment() });
  }

  /** Runs `takeback password ACTION`, with the text on its stdin. */
  async password(action: "set" | "reset", text = ""): Promise<void> {
    const run = promisify(execFile)(TAKEBACK, ["password", action, "--data", this.folder], { env: cleanEnvironment() });
    run.child.stdin?.end(text);
    await run;
  }

  /** Waits until every game has its final analysis, and then keeps the engine from all work that nobody waits for. */
  async settle(): Promise<void> {
    await expect.poll(async () => (await this.status()).analysis).toMatchObject({ state: "idle", provisional: 0 });
    await this.pause();
  }

  async post<Body>(path: string, body: object = {}): Promise<Body> {
    return (await this.request("POST", path, body)).json();
  }

  async put(path: string, body: object): Promise<void> {
    await this.request("PUT", path, body);
  }

  async paste(pgn: string): Promise<void> {
    const response = await fetch(`${this.url}/api/v1/imports`, { method: "POST", body: pgn });
    if (!response.ok) throw new Error(await response.text());
  }

  async pause(): Promise<void> {
    await this.request("PATCH", "/analysis", { paused: true });
  }

  status(): Promise<Status> {
    return this.get("/status");
  }

  async newestGame(): Promise<Review> {
    const { items } = await this.get<{ items: { id: string }[] }>("/games?limit=1");
    return this.get(`/games/${items[0]?.id}`);
  }

  private async request(method: string, path: string, body?: object): Promise<Response> {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`${this.url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response;
  }
}
