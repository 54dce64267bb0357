import { type Text, useText } from "../../text/text";
import type { Results } from "./types";

export function percent(text: Text, share: number): string {
  return text.t("web.openings.percent", { share });
}

/** Wins, draws and losses, from the left. */
export function ResultsBar({ results: { wins, draws, losses } }: { results: Results }) {
  const name = useText().t("web.openings.results", { wins, draws, losses });
  return (
    <span className="results-bar" role="img" aria-label={name} title={name}>
      <span style={{ flexGrow: wins }} />
      <span style={{ flexGrow: draws }} />
      <span style={{ flexGrow: losses }} />
    </span>
  );
}

/** With too few games for a score, the results themselves. */
export function ScoreFigure({ results: { wins, draws, losses, score, gap } }: { results: Results }) {
  const text = useText();
  if (score === null) {
    return (
      <span className="soft" title={text.t("web.openings.too_few")}>
        {[wins, draws, losses].join("–")}
      </span>
    );
  }
  const points = gap === null ? null : Math.round(gap);
  return (
    <span className="score-figure">
      <strong>{percent(text, score)}</strong>
      <span data-sign={Math.sign(points ?? 0)} title={text.t("web.openings.gap_about")}>
        {points !== null && text.signed(points)}
      </span>
    </span>
  );
}
