import { useText } from "../../text/text";

const PAWNS = 8;
const TICKS = [-6, -3, 0, 1, 3, 6];
const SAMPLES_PER_PAWN = 4;

/** Winning chances against the evaluation, drawn with the server's slope. */
export function ChanceCurve({ slope }: { slope: number }) {
  const text = useText();
  const chances = (pawns: number) => 100 / (1 + Math.exp(-slope * 100 * pawns));
  const x = (pawns: number) => 50 + (50 * pawns) / PAWNS;
  const samples = Array.from({ length: 2 * PAWNS * SAMPLES_PER_PAWN + 1 }, (_, i) => i / SAMPLES_PER_PAWN - PAWNS);
  const curve = samples.map((pawns) => `${x(pawns)},${100 - chances(pawns)}`).join(" ");
  return (
    <figure className="curve" aria-label={text.t("web.method.curve")}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${curve} 100,100`} />
      </svg>
      <ul>
        {TICKS.map((pawns) => (
          <li key={pawns} style={{ left: `${x(pawns)}%`, height: `${chances(pawns)}%` }}>
            <strong>{text.chances(chances(pawns))}</strong> <span>{text.signed(pawns)}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}
