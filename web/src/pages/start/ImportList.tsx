import { useEffect, useRef } from "react";
import type { ImportReport } from "../../api/types";
import { reviewUrl } from "../../shell/urls";
import { facts } from "../../text/games";
import { useText } from "../../text/text";
import { LinkButton } from "../../ui/Button";
import { ErrorNotice, Notice } from "../../ui/Notice";
import { Busy } from "../../ui/states";
import type { Import } from "./imports";

/** So few skipped games are shown without being asked for. */
const SKIPS_SHOWN_OPEN = 3;

function Skips({ report, file }: { report: ImportReport; file: string | undefined }) {
  const text = useText();
  const { skipped, skipped_count: count } = report;
  if (count === 0) return null;
  return (
    <details className="skips" open={count <= SKIPS_SHOWN_OPEN}>
      <summary>{text.t("web.import.skipped", { count })}</summary>
      <ul className="small">
        {skipped.map((skip) => (
          <li key={`${skip.file}:${skip.game}`}>
            <span className="soft">
              {facts(
                // Only an archive holds files of other names.
                file !== undefined && skip.file !== file && skip.file,
                text.t("web.import.game", { game: skip.game }),
                skip.line !== null && text.t("web.import.line", { line: skip.line }),
              )}
            </span>
            <p>{text.message({ ...skip, text: skip.message })}</p>
          </li>
        ))}
        {count > skipped.length && <li>{text.t("web.import.more_skipped", { count: count - skipped.length })}</li>}
      </ul>
    </details>
  );
}

function ImportItem({ item: { variables, data: report, error, status, isPaused } }: { item: Import }) {
  const text = useText();
  const { t } = text;
  const only = report && report.imported + report.duplicates === 1 ? report.last_game : null;
  return (
    <li className="stack">
      <div>
        <p>
          <strong>{variables?.name ?? t("web.import.pasted")}</strong>
        </p>
        {status === "pending" && <Busy>{t(isPaused ? "web.import.waiting" : "web.import.reading")}</Busy>}
        <p role="status">
          {report &&
            facts(
              t("web.import.imported", { count: report.imported }),
              report.duplicates > 0 && t("web.import.duplicates", { count: report.duplicates }),
              report.enriched > 0 && t("web.import.enriched", { count: report.enriched }),
              report.player && t("web.import.player", { name: report.player.name }),
            )}
        </p>
        {report && <Skips report={report} file={variables?.name} />}
      </div>
      {only && (
        <div className="row">
          <LinkButton tone="primary" href={reviewUrl(only)}>
            {t("web.import.review")}
          </LinkButton>
        </div>
      )}
      {report?.problems.map((problem) => (
        <Notice key={problem.text}>{text.message(problem)}</Notice>
      ))}
      <ErrorNotice error={error} />
    </li>
  );
}

export function ImportList({ imports }: { imports: Import[] }) {
  const list = useRef<HTMLUListElement>(null);
  const newest = imports[0];
  const running = newest?.status === "pending" ? newest.id : undefined;

  // On a phone the form that began the import is a screen away from here.
  useEffect(() => {
    if (running !== undefined) list.current?.firstElementChild?.scrollIntoView({ block: "center" });
  }, [running]);

  if (imports.length === 0) return null;
  return (
    <ul className="activity" ref={list}>
      {imports.map((item) => (
        <ImportItem key={item.id} item={item} />
      ))}
    </ul>
  );
}
