import { useState } from "react";
import type { Color, Review } from "../../api/types";
import { opposite } from "../../board/rules";
import { atPly, type Cursor, isKeyMoment, type LineName, nextOf, previousOf, stepped } from "./cursor";

export type Navigation = ReturnType<typeof useNavigation>;

/** How a review is being looked at: the cursor, the board's side, and which answers are uncovered. */
export function useNavigation(review: Review, firstPly: number) {
  const [cursor, setCursor] = useState<Cursor>(() => atPly(review, firstPly));
  const [flipped, setFlipped] = useState(false);
  const [withOpponent, setWithOpponent] = useState(false);
  const [uncovered, setUncovered] = useState<number[]>([]);

  const ownSide: Color = review.player_color ?? "white";
  const bothSides = withOpponent || review.player_color === null;
  const moments = review.moves.filter((move) => isKeyMoment(move) && (bothSides || move.color === ownSide));
  const goTo = (ply: number) => setCursor(atPly(review, ply));
  const nextMoment = nextOf(moments, cursor.ply);
  const previousMoment = previousOf(moments, cursor.ply);

  return {
    cursor,
    goTo,
    step: (by: 1 | -1) => setCursor((current) => stepped(review, current, by)),
    showLine: (name: LineName, step: number) => setCursor({ ply: cursor.ply, line: { name, step } }),

    orientation: flipped ? opposite(ownSide) : ownSide,
    flip: () => setFlipped(!flipped),

    moments,
    withOpponent,
    setWithOpponent,
    toNextMoment: nextMoment && (() => goTo(nextMoment.ply)),
    toPreviousMoment: previousMoment && (() => goTo(previousMoment.ply)),

    /** The best move of a position that can be retried stays hidden until it is asked for. */
    isCovered: (ply: number) => review.moves[ply - 1]?.puzzle != null && !uncovered.includes(ply),
    uncover: (ply: number) => setUncovered([...uncovered, ply]),
  };
}
