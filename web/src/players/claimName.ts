import { api, byId, send } from "../api/client";
import type { Player } from "../api/types";

/** Gives the games played under `name` to a player; without one, to a new player of that name. */
export function claimName(name: string, player?: string): Promise<Player> {
  const body = { name };
  return send(player ? api.POST("/players/{id}/names", { ...byId(player), body }) : api.POST("/players", { body }));
}
