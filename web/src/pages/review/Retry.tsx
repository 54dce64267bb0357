import { ExerciseStage } from "../../puzzle/ExerciseStage";
import { useExercise } from "../../puzzle/queries";
import { useText } from "../../text/text";
import { Button } from "../../ui/Button";
import { describeError } from "../../ui/Notice";
import { Empty, Loading } from "../../ui/states";

/** Takes a move back, in the place of the review, whose move list and lines would give the answer away. */
export function Retry({ puzzle: id, onBack }: { puzzle: string; onBack: () => void }) {
  const text = useText();
  const { data: exercise, error } = useExercise(id, { plain: true });
  const back = text.t("web.review.back");

  if (error) {
    return (
      <Empty title={text.t("web.state.failed")} body={describeError(text, error)}>
        <Button onClick={onBack}>{back}</Button>
      </Empty>
    );
  }
  if (!exercise) return <Loading />;
  return (
    <ExerciseStage
      retry
      exercise={exercise}
      onward={{ skip: back, next: back, run: onBack }}
      header={<h1>{text.t("web.review.retry_title")}</h1>}
    />
  );
}
