import type { UseQueryResult } from "@tanstack/react-query";
import type { Threat } from "../../api/types";
import { Line } from "../../board/Line";
import { opposite, passed, turnOf } from "../../board/rules";
import { useText } from "../../text/text";
import { ErrorNotice } from "../../ui/Notice";
import { Busy } from "../../ui/states";
import type { LiveEngine } from "./useLiveEngine";
import type { Navigation } from "./useNavigation";

export function EnginePanel({ engine, navigation }: { engine: LiveEngine; navigation: Navigation }) {
  const text = useText();
  const { t } = text;
  const { evaluation, thinking, failed } = engine;
  const depth = evaluation?.lines.length ? t("web.engine.depth", { depth: evaluation.depth }) : null;
  return (
    <section className="tool-panel engine" aria-label={t("web.engine.title")}>
      <div className="tool-panel-head">
        <h2>{t("web.engine.title")}</h2>
        <span className="busy soft">
          {thinking && <span className="busy-mark" />}
          {depth}
        </span>
      </div>
      <ErrorNotice error={failed?.error} onRetry={failed?.refetch} />
      {evaluation?.ending && <p>{t(`web.ending.${evaluation.ending}`)}</p>}
      {evaluation?.lines.map(({ score, moves }, index) => (
        <Line
          key={moves[0]?.uci}
          name={t("web.engine.line", { rank: index + 1 })}
          from={navigation.shown.fen}
          moves={moves}
          onStep={(step) => navigation.explore(moves, step)}
        >
          <strong className="engine-score">{text.score(score)}</strong>
        </Line>
      ))}
    </section>
  );
}

export function ThreatPanel({ threat, navigation }: { threat: UseQueryResult<Threat>; navigation: Navigation }) {
  const text = useText();
  const { t } = text;
  const { fen } = navigation.shown;
  const { data, error, refetch } = threat;
  const params = { color: opposite(turnOf(fen).color), move_san: data?.line[0]?.san ?? "" };
  return (
    <section className="tool-panel" aria-label={t("web.threat.title")}>
      <ErrorNotice error={error} onRetry={refetch} />
      {!data && !error && <Busy>{t("web.threat.looking")}</Busy>}
      {data && <p role="status">{t(`web.threat.${data.kind}`, params)}</p>}
      {data && (
        <Line
          name={t("web.threat.title")}
          from={passed(fen)}
          moves={data.line}
          onStep={(step) => navigation.exploreThreat(data.line, step)}
        />
      )}
    </section>
  );
}
