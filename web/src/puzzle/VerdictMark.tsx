import type { TryResult } from "../api/types";
import { Icon } from "../ui/Icon";

const VERDICT_ICONS = {
  best: "check",
  good: "check",
  wrong: "close",
  game_move: "close",
  revealed: "forward",
} as const;

export function VerdictMark({ verdict }: Pick<TryResult, "verdict">) {
  return (
    <span className="badge verdict-mark" data-icon={VERDICT_ICONS[verdict]}>
      <Icon name={VERDICT_ICONS[verdict]} />
    </span>
  );
}
