import { useState } from "react";

/** The longest page that the API gives. */
const MOST = 500;

/** How much of a list to show. It starts anew whenever `list` names another. */
export function useMore(first: number, list = "") {
  const [grown, setGrown] = useState({ list, limit: first });
  const limit = grown.list === list ? grown.limit : first;
  return { limit, more: limit < MOST ? () => setGrown({ list, limit: Math.min(MOST, 3 * limit) }) : undefined };
}
