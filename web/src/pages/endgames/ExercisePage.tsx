import { Link, Redirect, useLocation } from "wouter";
import { useQueryParams } from "../../shell/useQueryParams";
import { useText } from "../../text/text";
import { LinkButton } from "../../ui/Button";
import { ExerciseStage } from "./ExerciseStage";
import { type Family, useExercise, useStart } from "./queries";
import { Unavailable } from "./Unavailable";
import { endgamesUrl, exerciseUrl, startUrl } from "./urls";
import { familyName } from "./words";

function BackToFamilies({ player }: { player?: string }) {
  return <LinkButton href={endgamesUrl({ player })}>{useText().t("web.endgames.all")}</LinkButton>;
}

/** Has the server start what the address asks for, and goes to the exercise's own address. */
export function StartPage({ player }: { player?: string }) {
  const params = useQueryParams();
  const given = (name: string) => params.get(name) ?? undefined;
  const start = useStart({
    player,
    position: given("position"),
    fen: given("fen"),
    // The server refuses one that it does not know.
    family: given("family") as Family | undefined,
    after: given("after"),
  });
  if (start.data) return <Redirect to={exerciseUrl(start.data, player)} replace />;
  return (
    <Unavailable error={start.error} onRetry={start.refetch}>
      <BackToFamilies player={player} />
    </Unavailable>
  );
}

export function ExercisePage({ id, player }: { id: string; player?: string }) {
  const text = useText();
  const [, navigate] = useLocation();
  const { data: exercise, error, refetch } = useExercise(id);
  if (!exercise) {
    return (
      <Unavailable error={error} onRetry={refetch}>
        <BackToFamilies player={player} />
      </Unavailable>
    );
  }
  const { family, position } = exercise;
  return (
    <ExerciseStage
      exercise={exercise}
      player={player}
      header={
        <>
          <h1>{familyName(text, family)}</h1>
          <Link href={endgamesUrl({ family, player })}>{text.t("web.endgames.all")}</Link>
        </>
      }
      onward={{
        skip: text.t("web.endgames.skip"),
        next: text.t("web.endgames.next"),
        run: () => navigate(startUrl({ family, after: position?.id, player })),
      }}
    />
  );
}
