import "./source.css";
import type { components } from "../api/schema";
import { useText } from "../text/text";

/** Says who worded the text beside it: Takeback's rules, or a model whose every claim was checked. */
export function SourceLabel({ source }: { source: components["schemas"]["TextSource"] }) {
  const { t } = useText();
  return (
    <span className="source-label" data-source={source} title={t(`web.source.${source}_about`)}>
      {t(`web.source.${source}`)}
    </span>
  );
}
