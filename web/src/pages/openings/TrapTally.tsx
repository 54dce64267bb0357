import { useText } from "../../text/text";
import { outcomeName } from "../../text/traps";
import type { TrapOutcome, TrapRecord } from "./types";

/** What matters most comes first. */
const OUTCOMES: TrapOutcome[] = ["fell", "missed", "executed", "avoided", "sprung", "entered", "set"];

export function TrapTally({ record }: Pick<TrapRecord, "record">) {
  const text = useText();
  return (
    <dl className="trap-tally">
      {OUTCOMES.filter((outcome) => record[outcome] > 0).map((outcome) => (
        <div key={outcome} data-outcome={outcome}>
          <dt>{outcomeName(text, outcome)}</dt>
          <dd>{text.number(record[outcome])}</dd>
        </div>
      ))}
    </dl>
  );
}
