import { useState } from "react";
import { usePlayersQuery } from "../../api/queries";
import { useText } from "../../text/text";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/Notice";
import { Busy } from "../../ui/states";
import { PlayerCard } from "./PlayerCard";
import { ClaimName } from "./playerDialogs";

export function Players() {
  const { t } = useText();
  const { data: players, error } = usePlayersQuery();
  const [adding, setAdding] = useState(false);
  if (!players) return error ? <ErrorNotice error={error} /> : <Busy>{t("web.state.loading")}</Busy>;
  return (
    <>
      {players.length === 0 && <p>{t("web.players.none")}</p>}
      {players.map((player) => (
        <PlayerCard key={player.id} player={player} others={players.filter(({ id }) => id !== player.id)} />
      ))}
      <div className="row">
        <Button onClick={() => setAdding(true)}>{t("web.players.add")}</Button>
      </div>
      {adding && <ClaimName onClose={() => setAdding(false)} />}
    </>
  );
}
