import "./method.css";
import { useQuery } from "@tanstack/react-query";
import { api, send } from "../../api/client";
import type { Label } from "../../api/types";
import { useTitle } from "../../shell/useTitle";
import type { TextKey } from "../../text/catalogue";
import { useText } from "../../text/text";
import { LabelBadge } from "../../ui/marks";
import { Section } from "../../ui/Section";
import { Failed, Loading } from "../../ui/states";
import { Calculator } from "./Calculator";
import { ChanceCurve } from "./ChanceCurve";
import { ReportCatalogue } from "./ReportCatalogue";

type Constants = Record<string, number>;

/** In the order in which the standard scheme tries them. */
const LABEL_RULES: Label[] = [
  "book",
  "forced",
  "brilliant",
  "great",
  "best",
  "excellent",
  "good",
  "inaccuracy",
  "mistake",
  "missed_win",
  "blunder",
];
const MATE_RULES = ["allowed", "reversed", "missed", "lost", "slower", "hastened"] as const;
const OTHER_SCHEMES = ["lichess", "wpl", "pawns"] as const;
const PHASES = ["opening", "middlegame", "endgame"] as const;

/** Players think in pawns, so each constant in centipawns gets a twin, such as `lopsided_pawns`. */
function withPawns(constants: Constants): Constants {
  const twins = Object.entries(constants)
    .filter(([name]) => name.includes("centipawn"))
    .map(([name, value]) => [name.replace("centipawn", "pawn"), value / 100]);
  return { ...Object.fromEntries(twins), ...constants };
}

function Rules({ rows }: { rows: { name: string; label?: Label; rule: string }[] }) {
  return (
    <table className="rules">
      <tbody>
        {rows.map(({ name, label, rule }) => (
          <tr key={name}>
            <th scope="row">
              {label && <LabelBadge label={label} decorative />} {name}
            </th>
            <td>{rule}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Every figure here is a placeholder, filled from the constants that the server judges by. */
function Definitions({ constants }: { constants: Constants }) {
  const { t } = useText();
  const rule = (key: TextKey) => t(key, constants);
  return (
    <>
      <Section title={t("web.method.chances_title")} about={t("web.method.chances_about")}>
        <ChanceCurve slope={constants.win_slope_per_centipawn ?? 0} />
        <p className="formula">{rule("web.method.chances_formula")}</p>
        <p>{rule("web.method.chances")}</p>
        <p>{rule("web.method.loss")}</p>
      </Section>
      <Section title={t("web.calculator.title")} about={t("web.calculator.about")}>
        <Calculator />
      </Section>
      <Section title={t("web.method.labels_title")} about={t("web.method.labels_about")}>
        <Rules
          rows={LABEL_RULES.map((label) => ({ label, name: t(`label.${label}`), rule: rule(`web.rule.${label}`) }))}
        />
        <p>{t("web.method.errors")}</p>
      </Section>
      <Section title={t("web.method.mates_title")} about={t("web.method.mates_about")}>
        <Rules
          rows={MATE_RULES.map((name) => ({ name: rule(`web.mate.${name}`), rule: rule(`web.mate.${name}_rule`) }))}
        />
      </Section>
      <Section title={t("web.method.schemes_title")} about={t("web.method.schemes_about")}>
        <Rules
          rows={OTHER_SCHEMES.map((name) => ({ name: t(`web.scheme.${name}`), rule: rule(`web.scheme.${name}_rule`) }))}
        />
      </Section>
      <Section title={t("web.column.accuracy")} about={t("web.method.accuracy_about")}>
        <p className="formula">{rule("web.method.accuracy_formula")}</p>
        <p>{t("web.method.accuracy")}</p>
        <p>{rule("web.method.accuracy_lichess")}</p>
      </Section>
      <Section title={t("web.method.phases_title")} about={t("web.method.phases_about")}>
        <Rules rows={PHASES.map((name) => ({ name: t(`phase.${name}`), rule: rule(`web.method.phase_${name}`) }))} />
      </Section>
    </>
  );
}

export function MethodPage() {
  const { t, language: lang } = useText();
  useTitle(t("web.nav.method"));
  const { data, error, refetch } = useQuery({
    queryKey: ["method", lang],
    queryFn: () => send(api.GET("/method", { params: { query: { lang } } })),
  });
  if (!data) return error ? <Failed error={error} onRetry={refetch} /> : <Loading />;
  return (
    <div className="page sections">
      <div className="stack">
        <h1>{t("web.method.title")}</h1>
        <p className="soft">{t("web.method.lead")}</p>
      </div>
      <Definitions constants={withPawns(data.constants)} />
      <ReportCatalogue {...data.report} />
      <Section title={t("web.nav.endgames")} about={t("web.endgames.method_about")}>
        {(["skill", "focus", "verdict"] as const).map((part) => (
          <p key={part}>{t(`web.endgames.method_${part}`, withPawns(data.constants))}</p>
        ))}
      </Section>
    </div>
  );
}
