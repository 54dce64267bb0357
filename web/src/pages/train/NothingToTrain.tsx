import type { ReactNode } from "react";
import { AnalysisProgress } from "../../analysis/AnalysisProgress";
import { usePlayersQuery, useStatus } from "../../api/queries";
import { useText } from "../../text/text";
import { LinkButton } from "../../ui/Button";
import { Empty, Loading } from "../../ui/states";

/** Says what the library lacks, if it is games or a player; and otherwise shows its children. */
export function UnlessLibraryIsEmpty({ children }: { children: ReactNode }) {
  const { t } = useText();
  const players = usePlayersQuery().data;
  const status = useStatus().data;
  if (!players || !status) return <Loading />;
  if (players.length > 0) return children;
  const lack = status.games === 0 ? "no_games" : "no_player";
  return (
    <Empty title={t(`web.train.${lack}_title`)} body={t(`web.train.${lack}_body`)}>
      <LinkButton tone="primary" href="/start">
        {t(`web.train.${lack}_action`)}
      </LinkButton>
    </Empty>
  );
}

/** Says that more is on its way, if analysis is; and otherwise shows its children. */
export function UnlessAnalysing({ children }: { children: ReactNode }) {
  const { t } = useText();
  const analysis = useStatus().data?.analysis;
  if (!analysis || analysis.state === "idle") return children;
  return (
    <Empty title={t("web.train.waiting_title")} body={t("web.train.waiting_body")}>
      <AnalysisProgress analysis={analysis} />
    </Empty>
  );
}
