import { useState } from "react";
import type { Color, LineMove, Review } from "../../api/types";
import { opposite } from "../../board/rules";
import { afterPass, atPly, type Cursor, exploring, inLine, moveAt, played, shownAt, stepped } from "./cursor";
import { keyMoments, type MomentFilter, nextOf, previousOf, retryOf } from "./moments";

export type Navigation = ReturnType<typeof useNavigation>;

/** How a review is being looked at: the cursor, the board's side, and which answers are uncovered. */
export function useNavigation(review: Review, first: { ply: number; filter: MomentFilter }) {
  const [cursor, setCursor] = useState<Cursor>(() => atPly(review, first.ply));
  const [flipped, setFlipped] = useState(false);
  const [filter, setFilter] = useState(first.filter);
  const [uncovered, setUncovered] = useState<number[]>([]);

  const { ply, branch } = cursor;
  const move = moveAt(review, ply);
  const ownSide: Color = review.player_color ?? "white";
  const moments = keyMoments(review, filter);
  const goTo = (target: number) => setCursor(atPly(review, target));
  const nextMoment = nextOf(moments, ply);
  const previousMoment = previousOf(moments, ply);

  return {
    cursor,
    shown: shownAt(review, cursor),
    goTo,
    step: (by: 1 | -1) => setCursor((current) => stepped(review, current, by)),
    stepTo: (step: number) => branch && setCursor({ ply, branch: { ...branch, step } }),
    showLine: (name: "played" | "best", moves: LineMove[], step: number) =>
      setCursor(inLine(review, ply, name, moves, step)),
    play: (move: LineMove) => setCursor(played(review, cursor, move)),
    explore: (moves: LineMove[], step: number) => setCursor(exploring(review, cursor, moves, step)),
    exploreThreat: (moves: LineMove[], step: number) => setCursor(afterPass(review, cursor, moves, step)),

    orientation: flipped ? opposite(ownSide) : ownSide,
    flip: () => setFlipped(!flipped),

    moments,
    filter,
    setFilter: (change: Partial<MomentFilter>) => setFilter({ ...filter, ...change }),
    toNextMoment: nextMoment && (() => goTo(nextMoment.ply)),
    toPreviousMoment: previousMoment && (() => goTo(previousMoment.ply)),

    /** The best move of a position that can be retried stays hidden until it is asked for. */
    covered: move !== undefined && retryOf(review, move) !== null && !uncovered.includes(ply),
    uncover: () => setUncovered([...uncovered, ply]),
  };
}
