import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, send } from "../api/client";
import type { Site } from "../api/types";
import { useText } from "../text/text";
import { Button } from "../ui/Button";
import { Segmented, TextField } from "../ui/fields";
import { ErrorNotice } from "../ui/Notice";
import { Busy } from "../ui/states";
import { readAccountName } from "./accountName";
import { OwnerSelect } from "./OwnerSelect";

const SITES = ["lichess", "chesscom"] as const;

/** Adds a Lichess or Chess.com account: to `player` if given, and otherwise it asks whose it is. */
export function AccountForm({ player, onAdded }: { player?: string; onAdded?: () => void }) {
  const { t } = useText();
  const [site, setSite] = useState<Site>("lichess");
  const [typed, setTyped] = useState("");
  const [owner, setOwner] = useState(player ?? "");

  const add = useMutation({
    mutationFn: () => {
      const { username } = readAccountName(typed);
      return send(api.POST("/accounts", { body: { site, username, player: owner || undefined } }));
    },
    onSuccess: () => {
      setTyped("");
      onAdded?.();
    },
  });

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!add.isPending) add.mutate();
      }}
    >
      <Segmented
        label={t("web.account.site")}
        value={site}
        options={SITES.map((value) => ({ value, label: t(`site.${value}`) }))}
        onChange={setSite}
      />
      <TextField
        label={t("web.account.username", { site: t(`site.${site}`) })}
        required
        enterKeyHint="go"
        data-initial-focus
        value={typed}
        onChange={(value) => {
          setTyped(value);
          setSite(readAccountName(value).site ?? site);
        }}
      />
      {player === undefined && typed !== "" && <OwnerSelect value={owner} onChange={setOwner} />}
      <Button type="submit" tone="primary">
        {t("web.account.add")}
      </Button>
      {add.isPending && <Busy>{t("web.account.looking_up", { site: t(`site.${site}`) })}</Busy>}
      <ErrorNotice error={add.error} />
    </form>
  );
}
