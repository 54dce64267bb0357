import type { Review, ReviewMove } from "../../api/types";
import { Line } from "../../board/Line";
import { hasMarks } from "../../board/marks";
import { type Text, useText } from "../../text/text";
import { IconButton } from "../../ui/Button";
import { fellShort } from "./moments";
import { ReasonText } from "./ReasonText";
import type { Reason } from "./reasons";
import type { Navigation } from "./useNavigation";

function reasonTitle(text: Text, move: ReviewMove, { name, explanation, line: [first] }: Reason): string {
  const { t } = text;
  if (name === "played") {
    const plain = t("web.reason.reply");
    return move.cause ? text.message({ key: `cause.${move.cause}`, params: {}, text: plain }) : plain;
  }
  if (first?.uci === move.uci) return t(explanation ? "web.reason.why_good" : "web.reason.continuation");
  const params = { move_san: first?.san ?? "" };
  if (move.label === "best") return t("web.reason.equal", params);
  return t(fellShort(move) ? "web.reason.better" : "web.reason.engine_choice", params);
}

interface Props {
  game: Review;
  move: ReviewMove;
  reason: Reason;
  /** The position before the move. */
  from: string;
  navigation: Navigation;
}

/** One reason for a verdict: in words where the server has some, and as a line to play through. */
export function ReasonBlock({ game, move, reason, from, navigation }: Props) {
  const text = useText();
  const { name, tone, explanation, line } = reason;
  const { branch } = navigation.cursor;
  const title = reasonTitle(text, move, reason);
  const show = (step: number) => navigation.showLine(name, line, step);
  return (
    <div className="reason" data-tone={tone}>
      <p>
        <strong>{text.t("web.reason.title", { title })}</strong>{" "}
        {explanation && (
          <ReasonText
            key={`${game.id}/${move.ply}/${explanation.text}`}
            game={game}
            ply={move.ply}
            reason={name === "played" ? "why_bad" : "why_best"}
            explanation={explanation}
          />
        )}
      </p>
      <Line name={title} from={from} moves={line} step={branch?.name === name ? branch.step : undefined} onStep={show}>
        {explanation && hasMarks(explanation) && (
          <IconButton icon="eye" label={text.t("web.reason.show")} onClick={() => show(explanation.at)} />
        )}
      </Line>
    </div>
  );
}
