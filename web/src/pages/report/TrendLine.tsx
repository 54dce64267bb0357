import { Link } from "wouter";
import { useText } from "../../text/text";
import { valueText } from "./figures";
import { useLinks } from "./links";
import type { Table } from "./types";

/** The scale takes in each point's interval, so that noise looks as small as it is. */
function heights({ rows }: Table): number[] {
  const cells = rows.flatMap((row) => row.cells.slice(0, 1));
  const ends = cells.flatMap(({ value, interval }) => interval ?? [value ?? 0]);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  return cells.map(({ value }) => (most > least ? (100 * ((value ?? 0) - least)) / (most - least) : 50));
}

export function TrendLine({ table }: { table: Table }) {
  const text = useText();
  const links = useLinks();
  const ys = heights(table);
  const points = ys.map((y, index) => `${index + 0.5},${100 - y}`).join(" ");
  const [first, last] = [table.rows[0], table.rows.at(-1)];
  return (
    <>
      <div className="trend">
        <svg viewBox={`0 0 ${ys.length} 100`} preserveAspectRatio="none" aria-hidden="true">
          <polyline points={points} />
        </svg>
        {table.rows.map(({ id, cells: [figure] }, index) => {
          if (!figure || figure.value === null) return null;
          const value = valueText(text, figure, figure.value);
          return (
            <Link key={id} href={links.evidence(figure) ?? ""} aria-label={`${value}, ${text.date(id)}`}>
              <span style={{ bottom: `${ys[index]}%` }}>
                <span>{value}</span>
              </span>
            </Link>
          );
        })}
      </div>
      <p className="axis-ends">
        <span>{first && text.date(first.id)}</span> <span>{last && text.date(last.id)}</span>
      </p>
    </>
  );
}
