import type { Color, Review, Scheme } from "../../api/types";
import { type Arrow, Board } from "../../board/Board";
import { Stage } from "../../board/Stage";
import { useShortcuts } from "../../shell/shortcuts";
import { facts, gameSpeed, openingName, resultFigures, sideName } from "../../text/games";
import { useText } from "../../text/text";
import { LabelBadge } from "../../ui/marks";
import { AnalysisNote } from "./AnalysisNote";
import { Controls } from "./Controls";
import { fellShort, fenAt, lineMoveAt, moveAt } from "./cursor";
import { Details } from "./Details";
import { GameMenu } from "./GameMenu";
import { Graphs } from "./Graphs";
import { KeyMoments } from "./KeyMoments";
import type { AnalysisRequest } from "./useAnalysisRequest";
import type { Navigation } from "./useNavigation";
import { Verdict } from "./Verdict";

interface Props {
  review: Review;
  navigation: Navigation;
  analysis: AnalysisRequest;
  onRetry: (puzzle: string) => void;
  onScheme: (scheme: Scheme) => void;
}

function PlayerStrip({ review, color, ply }: { review: Review; color: Color; ply: number }) {
  const text = useText();
  const own = review.moves.filter((move) => move.color === color);
  const clock = (own.filter((move) => move.ply <= ply).at(-1) ?? own[0])?.clock;
  const accuracy = review.accuracy[color];
  return (
    <>
      <strong className="truncated">{sideName(text, review, color)}</strong>
      <span className="soft">{review[`${color}_rating`]}</span>
      <span className="strip-accuracy soft small">
        {accuracy !== null && text.t("web.review.accuracy_of", { accuracy: text.accuracy(accuracy) })}
      </span>
      {clock != null && <span className="strip-clock">{text.clock(clock)}</span>}
    </>
  );
}

function Heading({ review }: { review: Review }) {
  const text = useText();
  const opening = openingName(text, review);
  return (
    <div className="review-heading">
      <h1 title={opening ?? undefined}>{opening ?? text.t("web.review.title")}</h1>
      <p className="soft small">
        {facts(
          review.opening?.eco,
          review.result !== "*" && resultFigures(review),
          gameSpeed(text, review),
          review.date && text.date(review.date),
          review.site ? text.t(`site.${review.site}`) : review.event,
        )}
      </p>
    </div>
  );
}

export function ReviewStage({ review, navigation, analysis, onRetry, onScheme }: Props) {
  const { cursor, orientation, goTo, step } = navigation;
  const { ply } = cursor;
  const move = moveAt(review, ply);
  const lineMove = lineMoveAt(review, cursor);
  const fen = lineMove?.fen ?? fenAt(review, ply);
  const covered = navigation.isCovered(ply);
  const puzzle = move?.puzzle;
  const retry = puzzle ? () => onRetry(puzzle) : undefined;

  const showBest = () => (covered ? navigation.uncover(ply) : navigation.showLine("best", 1));
  useShortcuts([
    { key: "ArrowLeft", name: "web.review.previous", run: () => step(-1) },
    { key: "ArrowRight", name: "web.review.next", run: () => step(1) },
    { key: "Home", name: "web.review.first", run: () => goTo(0) },
    { key: "End", name: "web.review.last", run: () => goTo(review.moves.length) },
    { key: "p", name: "web.review.previous_moment", run: navigation.toPreviousMoment },
    { key: "n", name: "web.review.next_moment", run: navigation.toNextMoment },
    { key: "b", name: "web.review.show_best", run: move?.best_line.length ? showBest : undefined },
    { key: "Escape", name: "web.review.leave_line", run: () => goTo(ply) },
    { key: "r", name: "web.review.retry", run: retry },
    { key: "f", name: "web.review.flip", run: navigation.flip },
  ]);

  const arrows: Arrow[] =
    move?.best && fellShort(move) && !covered && !lineMove ? [{ uci: move.best, kind: "best" }] : [];
  // A line is best play, so it keeps the chances of the position that it starts from.
  const scoredPly = lineMove && cursor.line?.name === "best" ? ply - 1 : ply;
  const scored = moveAt(review, scoredPly) ?? { win: review.start_win, score: review.start_score };

  return (
    <Stage
      orientation={orientation}
      win={scored.win}
      strip={(color) => <PlayerStrip review={review} color={color} ply={ply} />}
      board={
        <Board
          fen={fen}
          orientation={orientation}
          lastMove={(lineMove ?? move)?.uci}
          arrows={arrows}
          badge={!lineMove && move?.label && <LabelBadge label={move.label} />}
        />
      }
    >
      <div className="review">
        <div className="review-body">
          <Heading review={review} />
          <Graphs review={review} ply={ply} bottom={orientation} onPly={goTo}>
            <AnalysisNote review={review} analysis={analysis} />
          </Graphs>
          <Verdict review={review} navigation={navigation} score={scored.score} onRetry={retry} />
          <KeyMoments review={review} navigation={navigation} />
          <Details review={review} ply={ply} onPly={goTo} onScheme={onScheme} />
        </div>
        <Controls navigation={navigation} lastPly={review.moves.length}>
          <GameMenu review={review} fen={fen} onDeepen={analysis.deepen} />
        </Controls>
      </div>
    </Stage>
  );
}
