import { useStatus } from "../api/queries";
import { useText } from "../text/text";
import { Navigation } from "./Navigation";
import { ShortcutHelp } from "./ShortcutHelp";

function AnalysisGlance() {
  const { t } = useText();
  const analysis = useStatus().data?.analysis;
  if (!analysis || analysis.state === "idle" || analysis.total === 0) return null;
  const { state, done, total } = analysis;
  return (
    <span className="header-status">
      {t("web.analysis.glance", { state, done, total })}
      <span className="header-progress">
        <span style={{ width: `${(100 * done) / total}%` }} />
      </span>
    </span>
  );
}

export function Header() {
  const { t } = useText();
  return (
    <header className="header">
      <button type="button" className="button skip" onClick={() => document.querySelector("main")?.focus()}>
        {t("web.nav.skip")}
      </button>
      <span className="brand">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path fillRule="evenodd" d="M0 0h24v24H0zM3 9l6-6v4h11v13h-9v-4h5v-5H9v4z" />
        </svg>
        <span>{t("web.app.name")}</span>
      </span>
      <Navigation />
      <AnalysisGlance />
      <ShortcutHelp />
    </header>
  );
}
