import { useText } from "../../text/text";
import type { Report } from "./types";

const DAY_MS = 24 * 60 * 60 * 1000;
const WEEKS = 26;
const WEEK = 7;

/** Every day from a Monday half a year before `last`. */
function daysUpTo(last: string): string[] {
  const end = new Date(last);
  const count = WEEKS * WEEK + ((end.getUTCDay() + WEEK - 1) % WEEK) + 1;
  return Array.from({ length: count }, (_, index) =>
    new Date(end.getTime() - (count - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
}

export function Calendar({ active }: { active: Report["calendar"] }) {
  const text = useText();
  const last = active.at(-1)?.day;
  if (!last) return null;
  const days = daysUpTo(last);
  const byDay = new Map(active.map((entry) => [entry.day, entry]));
  const summary = text.t("web.report.calendar_summary", {
    played: active.filter(({ games }) => games > 0).length,
    trained: active.filter(({ exercises }) => exercises > 0).length,
  });
  return (
    <div className="figure-table">
      <h3>{text.t("report.calendar")}</h3>
      <div className="days-active" role="img" aria-label={summary}>
        {days.map((day) => {
          const { games = 0, exercises = 0 } = byDay.get(day) ?? {};
          const title = text.t("web.report.day", { day: text.date(day), games, exercises });
          return <span key={day} title={title} data-played={games > 0} data-trained={exercises > 0} />;
        })}
      </div>
      <p className="axis-ends">
        <span>{text.date(days[0] ?? last)}</span> <span>{text.date(last)}</span>
      </p>
      <p className="soft small">{text.t("report.calendar_key")}</p>
    </div>
  );
}
