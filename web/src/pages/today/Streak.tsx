import "./today.css";
import type { Today } from "../../api/types";
import { useText } from "../../text/text";
import { Icon } from "../../ui/Icon";

const DAY_MS = 86_400_000;
const DAYS_SHOWN = 7;

/** The last week, ending with `today`, as ISO days. */
function weekUpTo(today: string): string[] {
  return Array.from({ length: DAYS_SHOWN }, (_, index) =>
    new Date(Date.parse(today) - (DAYS_SHOWN - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
}

export function Streak({ today }: { today: Today }) {
  const { t, language } = useText();
  const weekday = new Intl.DateTimeFormat(language, { weekday: "short", timeZone: "UTC" });
  return (
    <div className="streak">
      <strong>{t("web.today.streak", { days: today.streak })}</strong>
      <ol aria-label={t("web.today.week")}>
        {weekUpTo(today.day).map((day) => {
          const trained = today.recent_days.includes(day);
          return (
            <li key={day} data-trained={trained} aria-current={day === today.day && "date"}>
              <span role="img" aria-label={t(trained ? "web.today.trained" : "web.today.not_trained")}>
                {trained && <Icon name="check" />}
              </span>
              {weekday.format(Date.parse(day))}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
