import "../games/games.css";
import { useLocation } from "wouter";
import { useGames } from "../../api/queries";
import { useText } from "../../text/text";
import { LinkButton } from "../../ui/Button";
import { ErrorNotice } from "../../ui/Notice";
import { GameTable } from "../games/GameTable";
import { type View, viewUrl } from "../games/view";

const GAMES_SHOWN = 5;

export function LatestGames({ player }: { player: string }) {
  const { t } = useText();
  const [, navigate] = useLocation();
  const view: View = { filters: { player }, sort: "date", order: "desc", page: 1 };
  const { data, error, refetch } = useGames({ player, limit: GAMES_SHOWN });
  return (
    <section className="stack">
      <h2 className="section-title">{t("web.today.games")}</h2>
      <ErrorNotice error={error} onRetry={refetch} />
      {data && data.items.length > 0 && (
        <GameTable
          games={data.items}
          view={view}
          stale={false}
          onSort={(sort, order) => navigate(viewUrl({ ...view, sort, order }))}
        />
      )}
      <div className="row">
        <LinkButton href={viewUrl(view)}>{t("web.action.all_games")}</LinkButton>
        <LinkButton href="/start">{t("web.action.add_games")}</LinkButton>
      </div>
    </section>
  );
}
