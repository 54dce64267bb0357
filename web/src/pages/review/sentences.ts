/** The server's verdict on a move, put into words. */
import type { Review, ReviewMove } from "../../api/types";
import { opposite } from "../../board/rules";
import type { Text } from "../../text/text";
import { fellShort } from "./moments";

/** `move` is how the move is to be named: written, or spoken. */
export function headline(text: Text, { label }: ReviewMove, move: string): string {
  return label ? text.t("web.review.headline", { label, move }) : move;
}

/** The moves in which the mover is mated after this move, if that is forced. */
function matedIn({ score, color }: ReviewMove): number | undefined {
  if (!score || !("mate" in score)) return undefined;
  return score.mate < 0 === (color === "white") ? Math.abs(score.mate) : undefined;
}

export function consequence(text: Text, review: Review, move: ReviewMove): string {
  const { t } = text;
  if (move.san.endsWith("#")) return t("web.review.checkmate");
  if (move.win_before === null || move.win_after === null) return "";

  const side = move.color === review.player_color ? "you" : move.color;
  const before = text.chances(move.win_before);
  const after = text.chances(move.win_after);
  // A mate that is the cause of an error is told by its explanation.
  const mate = move.cause === "allowed_mate" ? undefined : matedIn(move);
  const fell = fellShort(move) && before !== after;

  const sentences = [
    move.missed_mate && move.cause !== "missed_mate" && t("web.review.missed_mate"),
    (fell || mate === undefined) &&
      t(fell ? "web.review.chances_fell" : "web.review.chances_are", { side, before, after }),
    mate !== undefined && t("web.review.mate_follows", { color: opposite(move.color), moves: mate }),
  ];
  return sentences.filter(Boolean).join(" ");
}
