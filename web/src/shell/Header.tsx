import { useStatus } from "../api/queries";
import { useText } from "../text/text";
import { Brand } from "./Brand";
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
      <Brand />
      <Navigation />
      <AnalysisGlance />
      <ShortcutHelp />
    </header>
  );
}
