import type { Site } from "../api/types";

/** The user name in what was typed, which may be "@name" or the address of a profile; the latter tells the site too. */
export function readAccountName(typed: string): { username: string; site?: Site } {
  const lichess = /lichess\.org\/@\/([\w-]+)/i.exec(typed)?.[1];
  if (lichess) return { username: lichess, site: "lichess" };
  const chesscom = /chess\.com\/(?:[\w-]+\/)?member\/([\w-]+)/i.exec(typed)?.[1];
  if (chesscom) return { username: chesscom, site: "chesscom" };
  return { username: typed.trim().replace(/^@/, "") };
}
