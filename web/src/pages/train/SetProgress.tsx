import "./train.css";
import { useText } from "../../text/text";

/** A square for each place of the day's set. */
export function SetProgress({ done, size, current }: { done: number; size: number; current?: boolean }) {
  const { t } = useText();
  const places = Array.from({ length: size }, (_, place) => place);
  return (
    <div className="set-progress" role="img" aria-label={t("web.today.progress", { done, size })}>
      {places.map((place) => (
        <span key={place} data-done={place < done} data-current={current && place === done} />
      ))}
    </div>
  );
}
