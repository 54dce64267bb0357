import type { Account } from "../api/types";
import { facts } from "../text/games";
import { useText } from "../text/text";
import { Notice } from "../ui/Notice";
import { Busy } from "../ui/states";

function LastSync({ account }: { account: Account }) {
  const text = useText();
  const sync = account.last_sync;
  if (account.syncing) return <Busy>{text.t("web.account.syncing")}</Busy>;
  if (!sync) return <p className="soft">{text.t("web.account.never_synced")}</p>;
  return (
    <>
      <p className="soft">
        {text.t("web.account.synced", { when: text.moment(sync.at), imported: sync.imported, skipped: sync.skipped })}
      </p>
      {sync.problem && <Notice>{text.message(sync.problem)}</Notice>}
    </>
  );
}

/** An account, with its last sync and how that went. */
export function AccountStatus({ account }: { account: Account }) {
  const { t } = useText();
  return (
    <div>
      <p>
        <strong>{account.username}</strong>{" "}
        <span className="soft">{facts(t(`site.${account.site}`), t("web.games.count", { count: account.games }))}</span>
      </p>
      <div className="small">
        <LastSync account={account} />
      </div>
    </div>
  );
}
