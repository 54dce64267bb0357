import { useLocation } from "wouter";
import { usePlayers } from "../../api/queries";
import { playerOptions } from "../../players/options";
import { withQuery } from "../../shell/urls";
import { useText } from "../../text/text";
import { Select } from "../../ui/fields";

/** Whose day it is, when the library has several players. */
export function TraineeSelect({ player }: { player: string | undefined }) {
  const { t } = useText();
  const [, navigate] = useLocation();
  const players = usePlayers();
  const [first, second] = players;
  if (!first || !second) return null;
  return (
    <Select
      label={t("web.players.player")}
      value={player ?? first.id}
      options={playerOptions(players)}
      onChange={(id) => navigate(withQuery("/", { player: id }))}
    />
  );
}
