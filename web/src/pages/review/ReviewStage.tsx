import { useRef } from "react";
import type { Review, Scheme, Score } from "../../api/types";
import { Board } from "../../board/Board";
import { MoveInput } from "../../board/MoveInput";
import { arrowMarks } from "../../board/marks";
import { Stage } from "../../board/Stage";
import { useMoveEntry } from "../../board/useMoveEntry";
import { useShortcuts } from "../../shell/shortcuts";
import { LabelBadge } from "../../ui/marks";
import { AnalysisNote } from "./AnalysisNote";
import { Controls } from "./Controls";
import { type Cursor, fenAt, moveAt } from "./cursor";
import { Details } from "./Details";
import { EnginePanel, ThreatPanel } from "./EnginePanel";
import { Heading, PlayerStrip } from "./GameFacts";
import { GameMenu } from "./GameMenu";
import { Graphs } from "./Graphs";
import { KeyMoments } from "./KeyMoments";
import { isNotable, retryOf } from "./moments";
import { marksFor, type Reason, reasonsFor } from "./reasons";
import { Tools, useTools } from "./Tools";
import type { AnalysisRequest } from "./useAnalysisRequest";
import { type LiveEngine, useLiveEngine, useThreat } from "./useLiveEngine";
import type { Navigation } from "./useNavigation";
import { Verdict } from "./Verdict";

interface Props {
  review: Review;
  navigation: Navigation;
  analysis: AnalysisRequest;
  onRetry: (puzzle: string) => void;
  onScheme: (scheme: Scheme) => void;
}

interface Evaluation {
  /** White's winning chances. */
  win: number | null;
  score: Score | null;
}

function evaluationOnBoard(review: Review, { ply, branch }: Cursor, engine: LiveEngine): Evaluation | undefined {
  if (branch?.name === "own") return engine.latest?.lines[0];
  // An engine's line is best play, so it keeps the chances of the position that it starts from.
  const scored = branch && (branch.name === "best" || branch.step === 0) ? ply - 1 : ply;
  const evaluation = moveAt(review, scored) ?? { win: review.start_win, score: review.start_score };
  // A mate comes closer with every move of its line, so the distance known for the line's start would be wrong.
  return branch && evaluation.score && "mate" in evaluation.score ? { win: evaluation.win, score: null } : evaluation;
}

function useReviewKeys(review: Review, navigation: Navigation, reasons: Reason[], retry: (() => void) | undefined) {
  const { cursor, goTo, step } = navigation;
  const best = reasons.find(({ name }) => name === "best");
  const showBest = navigation.covered ? navigation.uncover : best && (() => navigation.showLine("best", best.line, 1));
  useShortcuts([
    { key: "ArrowLeft", name: "web.review.previous", run: () => step(-1) },
    { key: "ArrowRight", name: "web.review.next", run: () => step(1) },
    { key: "Home", name: "web.review.first", run: () => goTo(0) },
    { key: "End", name: "web.review.last", run: () => goTo(review.moves.length) },
    { key: "p", name: "web.review.previous_moment", run: navigation.toPreviousMoment },
    { key: "n", name: "web.review.next_moment", run: navigation.toNextMoment },
    { key: "b", name: "web.review.show_best", run: showBest },
    { key: "Escape", name: "web.review.leave_line", run: () => goTo(cursor.ply) },
    { key: "r", name: "web.review.retry", run: retry },
    { key: "f", name: "web.review.flip", run: navigation.flip },
  ]);
}

export function ReviewStage({ review, navigation, analysis, onRetry, onScheme }: Props) {
  const { cursor, shown, orientation, goTo } = navigation;
  const { ply, branch } = cursor;
  const move = moveAt(review, ply);
  const reasons = move ? reasonsFor(move, navigation.covered) : [];
  const puzzle = move && retryOf(review, move);
  const retry = puzzle ? () => onRetry(puzzle) : undefined;
  useReviewKeys(review, navigation, reasons, retry);

  const tools = useTools(navigation);
  const engine = useLiveEngine(shown.position, tools.engine);
  const threat = useThreat(shown.position, tools.threat);
  const entry = useMoveEntry(shown.fen, review.variant, navigation.play);

  // An arrow has one meaning at a time: a tool that is on takes the board over from the review.
  const threatened = tools.threat ? threat.data?.line[0] : undefined;
  const advised = engine.evaluation?.lines[0]?.moves[0];
  const marks =
    tools.engine || tools.threat || !move
      ? arrowMarks(advised && { uci: advised.uci, kind: "best" }, threatened && { uci: threatened.uci, kind: "error" })
      : marksFor(move, reasons, { from: fenAt(review, ply - 1), shown: shown.fen, branch: branch?.name });

  // The lists can be a screen away from the board and the verdict, which are what a choice in them asks for.
  const verdict = useRef<HTMLElement>(null);
  function jumpTo(target: number) {
    goTo(target);
    verdict.current?.scrollIntoView({ block: "nearest" });
    window.scrollTo(0, 0);
  }

  const evaluation = evaluationOnBoard(review, cursor, engine);
  const judged = branch ? undefined : move;

  return (
    <Stage
      orientation={orientation}
      win={evaluation?.win ?? null}
      score={evaluation?.score}
      fen={shown.fen}
      strip={(color, material) => <PlayerStrip review={review} color={color} ply={ply} material={material} />}
      board={
        <Board
          fen={shown.fen}
          orientation={orientation}
          lastMove={shown.move?.uci}
          marks={marks}
          badge={judged?.label && <LabelBadge label={judged.label} />}
          tint={judged?.label && isNotable(judged) ? judged.label : undefined}
          input={entry.input}
        >
          {entry.question}
        </Board>
      }
    >
      <div className="review">
        <div className="review-body">
          <Heading review={review} />
          <Tools review={review} ply={ply} tools={tools} />
          <Graphs review={review} ply={ply} bottom={orientation} moments={navigation.moments} onPly={goTo}>
            <AnalysisNote review={review} analysis={analysis} />
          </Graphs>
          <div className="review-main">
            <MoveInput discreet onEnter={entry.enter} />
            {tools.threat && <ThreatPanel threat={threat} navigation={navigation} />}
            {tools.engine && <EnginePanel engine={engine} navigation={navigation} />}
            <Verdict ref={verdict} review={review} navigation={navigation} reasons={reasons} onRetry={retry} />
            <KeyMoments review={review} navigation={navigation} onPly={jumpTo} />
          </div>
          <Details review={review} ply={ply} onPly={jumpTo} onScheme={onScheme} />
        </div>
        <Controls navigation={navigation} lastPly={review.moves.length}>
          <GameMenu review={review} fen={shown.fen} onDeepen={analysis.deepen} />
        </Controls>
      </div>
    </Stage>
  );
}
