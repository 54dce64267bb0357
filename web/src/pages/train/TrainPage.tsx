import { Redirect } from "wouter";
import { AnalysisProgress } from "../../analysis/AnalysisProgress";
import { useNextPuzzle, usePlayersQuery, useStatus } from "../../api/queries";
import { puzzleUrl } from "../../shell/urls";
import { useQueryParams } from "../../shell/useQueryParams";
import { useTitle } from "../../shell/useTitle";
import { useText } from "../../text/text";
import { LinkButton } from "../../ui/Button";
import { Empty, Failed, Loading } from "../../ui/states";
import { TraineeSelect } from "./TraineeSelect";

/** Finds the next puzzle and goes to its address, or says why there is none. */
export function TrainPage() {
  const { t } = useText();
  useTitle(t("web.nav.train"));
  const params = useQueryParams();
  const player = params.get("player") ?? undefined;
  const next = useNextPuzzle({ player, after: params.get("after") ?? undefined });
  const players = usePlayersQuery().data;
  const status = useStatus().data;

  if (next.data?.puzzle) return <Redirect to={puzzleUrl(next.data.puzzle.id, player)} replace />;

  if (status && players?.length === 0) {
    const lack = status.games === 0 ? "no_games" : "no_player";
    return (
      <Empty title={t(`web.train.${lack}_title`)} body={t(`web.train.${lack}_body`)}>
        <LinkButton tone="primary" href="/">
          {t(`web.train.${lack}_action`)}
        </LinkButton>
      </Empty>
    );
  }
  if (next.error) return <Failed error={next.error} onRetry={next.refetch} />;
  if (!next.data || !players || !status) return <Loading />;

  if (status.analysis.state !== "idle") {
    return (
      <Empty title={t("web.train.waiting_title")} body={t("web.train.waiting_body")}>
        <AnalysisProgress analysis={status.analysis} />
        <TraineeSelect player={player} />
      </Empty>
    );
  }
  const { solved } = next.data;
  return (
    <Empty title={t("web.train.done_title", { solved })} body={t("web.train.done_body", { solved })}>
      <div className="row">
        <LinkButton tone="primary" href="/">
          {t("web.action.add_games")}
        </LinkButton>
        <LinkButton href="/games">{t("web.action.all_games")}</LinkButton>
      </div>
      <TraineeSelect player={player} />
    </Empty>
  );
}
