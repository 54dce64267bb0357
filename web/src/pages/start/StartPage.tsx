import "./start.css";
import { AnalysisProgress } from "../../analysis/AnalysisProgress";
import { usePlayersQuery, useStatus } from "../../api/queries";
import type { NameCount, Player } from "../../api/types";
import { AccountStatus } from "../../players/AccountStatus";
import { useTitle } from "../../shell/useTitle";
import { useText } from "../../text/text";
import { Failed, Loading } from "../../ui/states";
import { AddGames } from "./AddGames";
import { ImportList } from "./ImportList";
import { type Import, useImports } from "./imports";
import { NextSteps } from "./NextSteps";
import { Welcome } from "./Welcome";
import { WhoAreYou } from "./WhoAreYou";

/** The names offered by the latest import that could not tell whose games it held, until one of them is claimed. */
function openCandidates(imports: Import[], players: Player[]): NameCount[] {
  const claimed = new Set(players.flatMap((player) => player.names));
  const offers = imports.map((item) => item.data?.candidates ?? []);
  return offers.find((names) => names.length > 0 && !names.some(({ name }) => claimed.has(name))) ?? [];
}

export function StartPage() {
  const { t } = useText();
  useTitle(t("web.nav.start"));
  const status = useStatus();
  const playersQuery = usePlayersQuery();
  const imports = useImports();

  if (!status.data || !playersQuery.data) {
    const failed = [status, playersQuery].find((query) => query.error);
    return failed ? <Failed error={failed.error} onRetry={failed.refetch} /> : <Loading />;
  }

  const { games, analysis } = status.data;
  const players = playersQuery.data;
  const accounts = players.flatMap((player) => player.accounts);
  const candidates = openCandidates(imports, players);
  const importing = imports.some((item) => item.status === "pending");
  const askWho = games > 0 && (candidates.length > 0 || (players.length === 0 && !importing));

  return (
    <div className="page start">
      {games === 0 ? (
        <Welcome />
      ) : (
        <section className="library">
          <div className="stack">
            <h1>{t("web.start.library_title", { count: games })}</h1>
            <AnalysisProgress analysis={analysis} />
          </div>
          <NextSteps analysing={analysis.state === "running"} />
        </section>
      )}
      {askWho && <WhoAreYou candidates={candidates} />}
      <ImportList imports={imports} />
      {accounts.length > 0 && (
        <ul className="activity">
          {accounts.map((account) => (
            <li key={account.id}>
              <AccountStatus account={account} />
            </li>
          ))}
        </ul>
      )}
      <AddGames />
    </div>
  );
}
