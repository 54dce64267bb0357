import type { LineMove } from "../api/types";

/** An explanation's line stops where its point is made. `engine` goes on from there, if it went the same way. */
export function continued(explained: LineMove[], engine: LineMove[]): LineMove[] {
  return explained.every(({ uci }, index) => uci === engine[index]?.uci) ? engine : explained;
}
