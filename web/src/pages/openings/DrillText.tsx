import { VerdictMark } from "../../puzzle/VerdictMark";
import { type Text, useText } from "../../text/text";
import { trapName, trapTip } from "../../text/traps";
import { moveIn } from "./lines";
import type { Drill, DrillResult } from "./types";
import { type Sitting, startsSolution } from "./useDrill";

export function Task({ drill, sitting }: { drill: Drill; sitting: Sitting }) {
  const text = useText();
  const { t } = text;
  const { rehearsing, strayed, prompt, underWay, fen } = sitting;
  if (!rehearsing) {
    return (
      <>
        <h2>{t(underWay ? "web.opening_drill.go_on" : `web.opening_drill.${drill.task}`)}</h2>
        <p>
          {t(underWay ? "web.opening_drill.go_on_body" : `web.opening_drill.${drill.task}_body`, {
            times: drill.times ?? 0,
          })}
        </p>
      </>
    );
  }
  const own = drill.task === "mend";
  const move = prompt && moveIn(text, fen, prompt);
  return (
    <>
      <h2>{t(own ? "web.opening_drill.own_line" : "web.opening_drill.trap_line", { color: drill.color })}</h2>
      <p>{t(own ? "web.opening_drill.own_line_body" : "web.opening_drill.trap_line_body")}</p>
      <p>
        {move && (
          <strong>{t(own && strayed ? "web.opening_drill.usually" : "web.opening_drill.play", { move })}</strong>
        )}
      </p>
    </>
  );
}

function title({ t }: Text, drill: Drill, result: DrillResult): string {
  if (result.verdict === "game_move") return t(drill.trap ? "web.opening_drill.fell" : "web.opening_drill.habit");
  if (result.verdict === "wrong" || result.verdict === "revealed") return t(`web.opening_drill.${result.verdict}`);
  return t(startsSolution(result) ? "web.opening_drill.correct" : "web.opening_drill.also_correct");
}

function chances(text: Text, { win_best: best, win_move: move, solution }: DrillResult): string {
  if (best === null || move === null) return solution ? "" : text.t("web.opening_drill.step_through");
  const params = { chances: text.chances(move), best: text.chances(best) };
  return text.t(solution ? "web.opening_drill.chances" : "web.opening_drill.chances_lost", params);
}

export function Outcome({ drill, result }: { drill: Drill; result: DrillResult }) {
  const text = useText();
  const { why_bad: bad, why_best: best } = result.explanations;
  // A trap has its tip, and its solution need not be the engine's first choice.
  const why = result.solution ? !drill.trap && best : bad;
  return (
    <>
      <h2>
        <VerdictMark verdict={result.verdict} />
        {title(text, drill, result)}
      </h2>
      <p>
        {chances(text, result)} {why && text.explanation(why)}
      </p>
      {result.solution && drill.trap && (
        <p>
          <strong>{text.t("web.reason.title", { title: trapName(text, drill.trap) })}</strong>{" "}
          {trapTip(text, drill.trap)}
        </p>
      )}
      {result.solution && result.due && (
        <p className="soft small">{text.t("web.opening_drill.due", { date: text.date(result.due) })}</p>
      )}
    </>
  );
}
