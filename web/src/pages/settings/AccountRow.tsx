import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, byId, send } from "../../api/client";
import type { Account } from "../../api/types";
import { AccountStatus } from "../../players/AccountStatus";
import { useText } from "../../text/text";
import { Button, IconButton } from "../../ui/Button";
import { FormDialog } from "../../ui/FormDialog";
import { Segmented } from "../../ui/fields";
import { ErrorNotice } from "../../ui/Notice";
import { RemovalSummary } from "../../ui/RemovalSummary";

const FATES = ["keep", "remove"] as const;

function RemoveAccount({ account: { id, site, username }, onClose }: { account: Account; onClose: () => void }) {
  const { t } = useText();
  const [games, setGames] = useState<(typeof FATES)[number]>("keep");
  const preview = useQuery({
    queryKey: ["account-removal", id],
    queryFn: () => send(api.GET("/accounts/{id}/removal", byId(id))),
    gcTime: 0,
  });
  return (
    <FormDialog
      title={t("web.account.remove_title", { username, site: t(`site.${site}`) })}
      confirm={t("web.account.remove_confirm", { games })}
      tone="danger"
      disabled={games === "remove" && !preview.data}
      action={() => send(api.DELETE("/accounts/{id}", { params: { path: { id }, query: { games } } }))}
      onClose={onClose}
    >
      <Segmented
        label={t("web.account.its_games")}
        value={games}
        options={FATES.map((value) => ({ value, label: t(`web.account.games_${value}`) }))}
        onChange={setGames}
      />
      {games === "keep" ? <p>{t("web.account.keep_body")}</p> : <RemovalSummary preview={preview} />}
    </FormDialog>
  );
}

export function AccountRow({ account }: { account: Account }) {
  const { t } = useText();
  const [removing, setRemoving] = useState(false);
  const sync = useMutation({ mutationFn: () => send(api.POST("/accounts/{id}/sync", byId(account.id))) });
  return (
    <>
      <div className="player-line">
        <AccountStatus account={account} />
        <div className="row">
          <Button aria-disabled={account.syncing} onClick={() => !account.syncing && sync.mutate()}>
            {t("web.account.sync")}
          </Button>
          <IconButton
            icon="remove"
            label={t("web.account.remove", { username: account.username })}
            onClick={() => setRemoving(true)}
          />
        </div>
      </div>
      <ErrorNotice error={sync.error} />
      {removing && <RemoveAccount account={account} onClose={() => setRemoving(false)} />}
    </>
  );
}
