import { useText } from "../../text/text";
import type { FamilySkill } from "./queries";

/** An estimate and its range on a scale from 0 to 100, with the aim as a line across it. */
export function RangeBar({ estimate, aim }: { estimate: NonNullable<FamilySkill["estimate"]>; aim: number }) {
  const { t } = useText();
  const { value, low, high } = estimate;
  const words = { value: Math.round(value), low: Math.round(low), high: Math.round(high) };
  return (
    <span className="range-bar" role="img" aria-label={t("web.endgames.estimate", words)}>
      <span className="range-track">
        <span data-part="range" style={{ left: `${low}%`, width: `${high - low}%` }} />
        <span data-part="aim" style={{ left: `${aim}%` }} />
        <span data-part="value" style={{ left: `${value}%` }} />
      </span>
      <strong>{words.value}</strong>
    </span>
  );
}
