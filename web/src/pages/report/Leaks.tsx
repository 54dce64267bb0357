import "./leaks.css";
import { Link } from "wouter";
import { useText } from "../../text/text";
import { ErrorNotice } from "../../ui/Notice";
import { HabitPanel } from "./HabitPanel";
import { LeakEntry } from "./LeakEntry";
import { ReportContext } from "./links";
import { useReport } from "./queries";
import { viewUrl } from "./view";

/** A player's leaks and habit in brief, for the Today page. */
export function Leaks({ player }: { player?: string }) {
  const { t } = useText();
  const { report, error, refetch } = useReport("/report/leaks", { player });
  const card = report?.cards.leaks;
  if (!report || !card) return <ErrorNotice error={error} onRetry={refetch} />;
  const view = { scope: { player }, comparison: {} };
  return (
    <ReportContext value={{ view, player: report.heading.player ?? undefined }}>
      <section className="stack">
        <div className="leaks-title section-title">
          <h2>{card.title}</h2>
          <Link href={viewUrl(view)}>{t("web.report.whole")}</Link>
        </div>
        {report.leaks.length === 0 ? (
          <p className="soft">{card.missing ?? card.summary[0]?.text}</p>
        ) : (
          <ol className="leaks leaks-brief">
            {report.leaks.map((leak, index) => (
              <LeakEntry key={leak.kind} leak={leak} rank={index + 1} brief />
            ))}
          </ol>
        )}
        <HabitPanel report={report} heading="h3" />
      </section>
    </ReportContext>
  );
}
