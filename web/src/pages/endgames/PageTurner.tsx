import { useText } from "../../text/text";
import { Button } from "../../ui/Button";

interface Props {
  offset: number;
  limit: number;
  total: number;
  onTurn: (offset: number) => void;
}

/** For a list of games, the newest first. It shows nothing while one page holds them all. */
export function PageTurner({ offset, limit, total, onTurn }: Props) {
  const { t } = useText();
  if (offset === 0 && total <= limit) return null;
  return (
    <div className="row">
      <Button icon="previous" disabled={offset === 0} onClick={() => onTurn(offset - limit)}>
        {t("web.endgames.newer")}
      </Button>
      <Button icon="next" disabled={offset + limit >= total} onClick={() => onTurn(offset + limit)}>
        {t("web.endgames.older")}
      </Button>
    </div>
  );
}
