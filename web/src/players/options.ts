import type { Player } from "../api/types";
import type { Option } from "../ui/fields";

export function playerOptions(players: Player[]): Option<string>[] {
  return players.map(({ id, name }) => ({ value: id, label: name }));
}
