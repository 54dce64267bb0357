import type { components } from "../../api/schema";
import { useText } from "../../text/text";
import { Section } from "../../ui/Section";

/** The report's definitions, as the server's catalogue words them. */
export function ReportCatalogue({ metrics, rules }: components["schemas"]["Method"]["report"]) {
  const { t } = useText();
  return (
    <>
      <Section title={t("web.report.method_title")} about={t("web.report.method_about")}>
        <table className="rules">
          <tbody>
            {metrics.map(({ id, name, formula, limits, sample, minimum, source }) => (
              <tr key={id}>
                <th scope="row">{name}</th>
                <td>
                  <p>{formula}</p>
                  <p className="soft small">
                    {t("web.report.method_needs", {
                      sample: t(`sample.${sample}`, { count: minimum }),
                      source: t(`report.source.${source}`),
                    })}{" "}
                    {limits}
                  </p>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
      {rules.map(({ title, text }) => (
        <Section key={title} title={title}>
          <p>{text}</p>
        </Section>
      ))}
    </>
  );
}
