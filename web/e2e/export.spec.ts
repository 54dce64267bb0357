import { execFile } from "node:child_process";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { type Game, type PgnNodeData, parseComment, parsePgn, startingPosition, walk } from "chessops/pgn";
import { makeSanAndPlay, parseSan } from "chessops/san";
import type { Review } from "../src/api/types";
import { gamesFile } from "./support/library";
import { cleanEnvironment, TAKEBACK } from "./support/programs";

const CASES = fileURLToPath(new URL("../../tests/fixtures/pgn-cases", import.meta.url));
const GLYPHS: Record<string, number> = { great: 1, mistake: 2, missed_win: 2, brilliant: 3, blunder: 4, inaccuracy: 6 };

async function takeback(folder: string, ...args: string[]): Promise<string> {
  const options = { env: cleanEnvironment(), maxBuffer: 2 ** 26 };
  return (await promisify(execFile)(TAKEBACK, [...args, "--data", folder], options)).stdout;
}

function expectAllLinesLegal(game: Game<PgnNodeData>): void {
  walk(game.moves, startingPosition(game.headers).unwrap(), (position, { san }) => {
    const move = parseSan(position, san);
    expect(move && makeSanAndPlay(position, move)).toBe(san);
  });
}

function asRead({ san, nags, comments }: PgnNodeData) {
  const { clock, evaluation } = parseComment(comments?.join(" ") ?? "");
  const score = evaluation && ("mate" in evaluation ? evaluation : { cp: Math.round(evaluation.pawns * 100) });
  return { san, glyph: nags?.[0], clock: clock?.toFixed(3), score };
}

function asReviewed({ san, label, clock, score }: Review["moves"][number]) {
  return { san, glyph: GLYPHS[label ?? ""], clock: clock?.toFixed(3), score: score ?? undefined };
}

test("chessops reads the annotated PGN back", async () => {
  const folder = await mkdtemp(join(tmpdir(), "takeback-export-"));
  const cases = (await readdir(CASES)).filter((name) => name.endsWith(".pgn")).map((name) => join(CASES, name));
  await takeback(folder, "import", gamesFile("legal-mate"), gamesFile("missed-promotion"));
  await takeback(folder, "analyze", "--profile", "quick");
  await takeback(folder, "import", ...cases);
  const games = parsePgn(await takeback(folder, "export", "--format", "pgn"));
  const lines = (await takeback(folder, "export", "--format", "jsonl")).trim().split("\n");
  await rm(folder, { recursive: true });

  const reviews = lines.map((line): Review => JSON.parse(line));
  expect(games.map((game) => [...game.moves.mainline()].map(asRead))).toEqual(
    reviews.map((review) => review.moves.map(asReviewed)),
  );
  games.forEach(expectAllLinesLegal);
  expect(games[1]?.moves.children.map(({ data }) => [data.san, data.nags?.length])).toEqual([
    ["g3", 1],
    [expect.stringMatching(/^b8=[QR]#?\+?$/), undefined],
  ]);
});
