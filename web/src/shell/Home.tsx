import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { usePlayersQuery } from "../api/queries";
import { Failed, Loading } from "../ui/states";

/** Shows the home page once the library holds someone's games, and until then leads to where they are added. */
export function Home({ children }: { children: ReactNode }) {
  const players = usePlayersQuery();
  if (!players.data) return players.error ? <Failed error={players.error} onRetry={players.refetch} /> : <Loading />;
  return players.data.some((player) => player.games > 0) ? children : <Redirect to="/start" replace />;
}
