import type { Review, ReviewMove, Score } from "../../api/types";
import { Line } from "../../board/Line";
import { numberedMove, spokenMove } from "../../text/moves";
import { useText } from "../../text/text";
import { Button } from "../../ui/Button";
import { LabelBadge } from "../../ui/marks";
import { fellShort, isError, type LineName, lineAt, lineMoveAt, moveAt } from "./cursor";
import { consequence, headline } from "./sentences";
import type { Navigation } from "./useNavigation";

interface Props {
  review: Review;
  navigation: Navigation;
  /** The evaluation of what is on the board. */
  score: Score | null;
  onRetry: (() => void) | undefined;
}

function Overview({ review, navigation }: Pick<Props, "review" | "navigation">) {
  const { t } = useText();
  const { player_color: color, result } = review;
  const winner = result === "1-0" ? "white" : result === "0-1" ? "black" : undefined;
  const outcome =
    result === "*" ? "unfinished" : !winner ? "draw" : !color ? winner : winner === color ? "win" : "loss";
  const errors = review.moves.filter((move) => isError(move) && (color === null || move.color === color)).length;
  return (
    <>
      <h2>{t("web.review.outcome", { outcome, moves: Math.ceil(review.moves.length / 2) })}</h2>
      <p>
        {review.analysis
          ? t(color ? "web.review.own_errors" : "web.review.all_errors", { errors })
          : t("web.review.browse")}
      </p>
      <div className="verdict-actions">
        {navigation.toNextMoment ? (
          <Button tone="primary" icon="flag" onClick={navigation.toNextMoment}>
            {t("web.review.first_moment")}
          </Button>
        ) : (
          <Button icon="next" onClick={() => navigation.step(1)}>
            {t("web.review.first_move")}
          </Button>
        )}
      </div>
    </>
  );
}

function MoveVerdict({ review, navigation, score, onRetry, move }: Props & { move: ReviewMove }) {
  const text = useText();
  const { t } = text;
  const { ply, line } = navigation.cursor;
  const engineLine = (name: LineName, title: string) => (
    <Line
      name={title}
      {...lineAt(review, ply, name)}
      step={line?.name === name ? line.step : undefined}
      onStep={(step) => navigation.showLine(name, step)}
    />
  );

  function lines() {
    if (navigation.isCovered(ply)) {
      return (
        <div className="verdict-actions">
          <Button tone="primary" icon="retry" onClick={onRetry}>
            {t("web.review.retry")}
          </Button>
          <Button onClick={() => navigation.uncover(ply)}>{t("web.review.show_best")}</Button>
        </div>
      );
    }
    // The best reply to this move is the answer to the next move's puzzle.
    const replyIsSecret = navigation.isCovered(ply + 1);
    const differs = move.best !== move.uci && move.label !== "book";
    return (
      <div className="verdict-lines">
        {differs && engineLine("best", t("web.review.line_best"))}
        {!replyIsSecret && (fellShort(move) || !differs) && engineLine("reply", t("web.review.line_reply"))}
      </div>
    );
  }

  return (
    <>
      <div className="verdict-head">
        {move.label && <LabelBadge label={move.label} decorative />}
        <h2>{headline(text, move, numberedMove(move))}</h2>
        {score && <span className="verdict-score">{text.score(score)}</span>}
      </div>
      {lineMoveAt(review, navigation.cursor) ? (
        <p className="verdict-aside">
          {t("web.review.in_line")}
          <button type="button" onClick={() => navigation.goTo(ply)}>
            {t("web.review.leave_line")}
          </button>
        </p>
      ) : (
        <p>
          {consequence(text, review, move)}{" "}
          {move.spent !== null && move.spent > 0 && (
            <span className="soft">{t("web.review.spent", { time: text.duration(move.spent) })}</span>
          )}
        </p>
      )}
      {lines()}
      {move.comment && <p className="verdict-comment small soft">{move.comment}</p>}
    </>
  );
}

/** What the review has to say about the move on the board, for the eye and for screen readers. */
export function Verdict(props: Props) {
  const text = useText();
  const { review, navigation } = props;
  const move = moveAt(review, navigation.cursor.ply);
  const lineMove = lineMoveAt(review, navigation.cursor);

  function announcement(): string {
    if (lineMove) return spokenMove(text, lineMove.san);
    if (!move) return text.t("web.review.first");
    const name = text.t("web.speech.numbered", {
      number: move.number,
      color: move.color,
      move: spokenMove(text, move.san),
    });
    return `${headline(text, move, name)}. ${fellShort(move) ? consequence(text, review, move) : ""}`;
  }

  return (
    <section className="verdict" data-label={move?.label ?? undefined}>
      {move ? <MoveVerdict {...props} move={move} /> : <Overview review={review} navigation={navigation} />}
      <span className="visually-hidden" aria-live="polite" aria-atomic>
        {announcement()}
      </span>
    </section>
  );
}
