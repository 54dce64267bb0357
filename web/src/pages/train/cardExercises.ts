import { type ComponentType, lazy, type ReactNode } from "react";

/** What the day's set gives the exercise of a card that is not a puzzle. The exercise records its own review. */
export interface CardExerciseProps {
  cardKey: string;
  player: string;
  /** Holds the page's heading. */
  header: ReactNode;
  /** The way on: `skip` names it while the exercise is unfinished, `next` afterwards. */
  onward: { skip: string; next: string; run: () => void };
}

const OpeningDrill = lazy(() => import("../openings/DrillCard"));

export const CARD_EXERCISES: Partial<Record<string, ComponentType<CardExerciseProps>>> = {
  line: OpeningDrill,
  trap: OpeningDrill,
  endgame: lazy(() => import("../endgames/EndgameCard")),
};
