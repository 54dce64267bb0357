import "./leaks.css";
import { useText } from "../../text/text";
import { CardSummary, MoreFigures } from "./CardSection";
import { FigureText } from "./FigureText";
import { HabitPanel } from "./HabitPanel";
import { LeakEntry } from "./LeakEntry";
import type { Card, Report } from "./types";

/** The top of the report: the leaks, the habit and a strength. */
export function Letter({ report, card }: { report: Report; card: Card }) {
  const { t } = useText();
  const { leaks, strength } = report;
  return (
    <section id="leaks" className="report-section">
      <div className="stack">
        <h2>{card.title}</h2>
        <CardSummary card={card} />
      </div>
      {leaks.length > 0 && (
        <>
          <ol className="leaks">
            {leaks.map((leak, index) => (
              <LeakEntry key={leak.kind} leak={leak} rank={index + 1} />
            ))}
          </ol>
          <p className="soft small">{t("report.arrows")}</p>
        </>
      )}
      <MoreFigures card={card} />
      <div className="letter-close">
        <HabitPanel report={report} />
        {strength && (
          <div className="strength stack">
            <h2>{t("strength.title")}</h2>
            <p className="habit-text">{strength.name}</p>
            <p>{strength.description}</p>
            <FigureText figure={strength.figure} />
          </div>
        )}
      </div>
    </section>
  );
}
