import "./endgames.css";
import type { ReactNode } from "react";
import { Button } from "../../ui/Button";
import type { CardExerciseProps } from "../train/cardExercises";
import { ExerciseStage } from "./ExerciseStage";
import { useExercise, useStart } from "./queries";
import { Unavailable } from "./Unavailable";

function Started({ id, wayOn, ...card }: Omit<CardExerciseProps, "cardKey"> & { id: string; wayOn: ReactNode }) {
  const { data: exercise, error, refetch } = useExercise(id);
  if (exercise) return <ExerciseStage exercise={exercise} {...card} />;
  return (
    <Unavailable error={error} onRetry={refetch}>
      {wayOn}
    </Unavailable>
  );
}

/** An ending that is due, in the day's set. */
export default function EndgameCard({ cardKey, ...card }: CardExerciseProps) {
  const start = useStart({ position: cardKey, player: card.player });
  const wayOn = <Button onClick={card.onward.run}>{card.onward.next}</Button>;
  if (start.data) return <Started key={start.data} id={start.data} wayOn={wayOn} {...card} />;
  return (
    <Unavailable error={start.error} onRetry={start.refetch}>
      {wayOn}
    </Unavailable>
  );
}
