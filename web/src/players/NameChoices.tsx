import type { NameCount } from "../api/types";
import { useText } from "../text/text";
import { Button } from "../ui/Button";

/** Names from the games, each with how often it occurs. */
export function NameChoices({ names, onChoose }: { names: NameCount[]; onChoose: (name: string) => void }) {
  const { t } = useText();
  return (
    <ul className="row">
      {names.map(({ name, games }) => (
        <li key={name}>
          <Button onClick={() => onChoose(name)}>
            <span className="wrapped">{name}</span>{" "}
            <span className="soft small">{t("web.games.count", { count: games })}</span>
          </Button>
        </li>
      ))}
    </ul>
  );
}
