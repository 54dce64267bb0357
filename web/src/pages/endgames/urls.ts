import { withQuery } from "../../shell/urls";
import type { Family, Start } from "./queries";

export const START = "start";

export function endgamesUrl(params: { family?: Family; player?: string }): string {
  return withQuery("/endgames", params);
}

/** Starts an exercise, and gives way to its address. */
export function startUrl(start: Start): string {
  return withQuery(`/endgames/${START}`, start);
}

export function exerciseUrl(id: string, player?: string): string {
  return withQuery(`/endgames/${encodeURIComponent(id)}`, { player });
}
