import "./settings.css";
import { lazy, Suspense } from "react";
import { AnalysisProgress } from "../../analysis/AnalysisProgress";
import { useAnalysisSettings } from "../../analysis/useAnalysisSettings";
import { useStatus } from "../../api/queries";
import type { Status } from "../../api/types";
import { BOARD_THEMES, type Preferences, setPreferences, usePreferences } from "../../shell/preferences";
import { useTitle } from "../../shell/useTitle";
import { LANGUAGES } from "../../text/catalogue";
import { ownName } from "../../text/language";
import { schemeOptions } from "../../text/schemes";
import { useText } from "../../text/text";
import { Checkbox, Segmented, Select } from "../../ui/fields";
import { ErrorNotice } from "../../ui/Notice";
import { Section } from "../../ui/Section";
import { Failed, Loading } from "../../ui/states";
import { ExposureNotice } from "./access/ExposureNotice";
import { ModelSettings } from "./ModelSettings";
import { Players } from "./Players";
import { PublicPuzzles } from "./PublicPuzzles";

const AccessSettings = lazy(() => import("./access/AccessSettings"));
const Backup = lazy(() => import("./Backup"));
const Workers = lazy(() => import("./Workers"));
const MailSection = lazy(() => import("../mail/MailSection"));

const THEMES = ["system", "light", "dark"] as const;

function Cores({ analysis }: { analysis: Status["analysis"] }) {
  const { t } = useText();
  const settings = useAnalysisSettings();
  const options = Array.from({ length: analysis.max_jobs + 1 }, (_, jobs) => ({
    value: String(jobs),
    label: jobs === 0 ? t("web.workers.no_cores") : t("web.settings.cores_of", { jobs, all: analysis.max_jobs }),
  })).slice(analysis.min_jobs);
  return (
    <>
      <Select
        label={t("web.settings.cores")}
        value={String(analysis.jobs)}
        options={options}
        onChange={(jobs) => settings.mutate({ jobs: Number(jobs) })}
      />
      <ErrorNotice error={settings.error} />
    </>
  );
}

function Look() {
  const text = useText();
  const { t } = text;
  const { theme, board, sounds, language, scheme } = usePreferences();
  return (
    <>
      {LANGUAGES.length > 1 && (
        <Select
          label={t("web.settings.language")}
          value={language}
          options={[
            { value: "", label: t("web.settings.browser_language") },
            ...LANGUAGES.map((value) => ({ value, label: ownName(value) })),
          ]}
          onChange={(value) => setPreferences({ language: value })}
        />
      )}
      <Segmented
        label={t("web.settings.theme")}
        value={theme}
        options={THEMES.map((value) => ({ value, label: t(`web.theme.${value}`) }))}
        onChange={(value) => setPreferences({ theme: value })}
      />
      <div className="board-choice">
        <Select
          label={t("web.look.board")}
          value={board}
          options={BOARD_THEMES.map((value) => ({ value, label: t(`web.look.board_${value}`) }))}
          onChange={(value) => setPreferences({ board: value })}
        />
        <span />
      </div>
      <Checkbox label={t("web.look.sounds")} checked={sounds} onChange={(on) => setPreferences({ sounds: on })} />
      <Select<Preferences["scheme"]>
        label={t("web.settings.scheme")}
        value={scheme}
        options={[{ value: "", label: t("web.settings.library_scheme") }, ...schemeOptions(text)]}
        onChange={(value) => setPreferences({ scheme: value })}
      />
    </>
  );
}

export function SettingsPage() {
  const { t } = useText();
  useTitle(t("web.nav.settings"));
  const { data: status, error, refetch } = useStatus();
  if (!status) return error ? <Failed error={error} onRetry={refetch} /> : <Loading />;

  return (
    <div className="page sections">
      <h1>{t("web.nav.settings")}</h1>
      <ExposureNotice />
      <Section title={t("web.settings.players")} about={t("web.settings.players_about")}>
        <Players />
      </Section>
      <Section title={t("web.analysis.title")} about={t("web.settings.analysis_about")}>
        <AnalysisProgress analysis={status.analysis} />
        <Cores analysis={status.analysis} />
        {status.engine.name && <p className="soft small">{t("web.settings.engine", { name: status.engine.name })}</p>}
      </Section>
      <Section title={t("web.workers.title")} about={t("web.workers.about")}>
        <Suspense>
          <Workers />
        </Suspense>
      </Section>
      <Suspense>
        <MailSection />
      </Suspense>
      <Section title={t("web.drill.fresh")} about={t("web.public.about")}>
        <PublicPuzzles />
      </Section>
      <Section title={t("web.model.title")} about={t("web.model.about")}>
        <ModelSettings />
      </Section>
      <Section title={t("web.settings.look")} about={t("web.settings.look_about")}>
        <Look />
      </Section>
      <Section title={t("web.access.title")} about={t("web.access.about")}>
        <Suspense>
          <AccessSettings />
        </Suspense>
      </Section>
      <Section title={t("web.backup.title")} about={t("web.backup.about")}>
        <Suspense>
          <Backup />
        </Suspense>
      </Section>
      <Section title={t("web.settings.about")}>
        <p>{t("web.settings.version", { version: status.version })}</p>
        <p className="soft small">{t("web.settings.credits")}</p>
        <div className="row">
          <a className="button" href="licenses.txt">
            {t("web.settings.licences")}
          </a>
        </div>
      </Section>
    </div>
  );
}
