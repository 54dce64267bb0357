import { useLocation } from "wouter";
import { isNotFound } from "../../api/client";
import { rememberPuzzle, useNextPuzzle, usePuzzle } from "../../api/queries";
import { PuzzleStage } from "../../puzzle/PuzzleStage";
import { puzzleUrl, reviewUrl, withQuery } from "../../shell/urls";
import { useQueryParams } from "../../shell/useQueryParams";
import { useTitle } from "../../shell/useTitle";
import { useText } from "../../text/text";
import { LinkButton } from "../../ui/Button";
import { Empty, Failed, Loading } from "../../ui/states";
import { TraineeSelect } from "./TraineeSelect";

export function PuzzlePage({ id }: { id: string }) {
  const { t } = useText();
  useTitle(t("web.nav.train"));
  const [, navigate] = useLocation();
  const player = useQueryParams().get("player") ?? undefined;
  const { data: puzzle, error, refetch } = usePuzzle(id);
  const next = useNextPuzzle({ player, after: id });

  if (isNotFound(error)) {
    return (
      <Empty title={t("web.puzzle.gone_title")} body={t("web.puzzle.gone_body")}>
        <LinkButton tone="primary" href={withQuery("/train", { player })}>
          {t("web.train.next")}
        </LinkButton>
      </Empty>
    );
  }
  if (!puzzle) return error ? <Failed error={error} onRetry={refetch} /> : <Loading />;

  function moveOn() {
    const following = next.data?.puzzle;
    if (following && following.id !== id) {
      rememberPuzzle(following);
      navigate(puzzleUrl(following.id, player));
    } else {
      navigate(withQuery("/train", { player, after: id }));
    }
  }

  return (
    <PuzzleStage
      puzzle={puzzle}
      onward={{ skip: t("web.train.skip"), next: t("web.train.next"), run: moveOn }}
      header={
        <>
          <h1>{t("web.train.title")}</h1>
          {next.data && (
            <p className="soft">{t("web.train.counts", { open: next.data.open, solved: next.data.solved })}</p>
          )}
          <TraineeSelect player={player} />
        </>
      }
      afterwards={
        <LinkButton href={reviewUrl(puzzle.game, { ply: puzzle.ply, player })}>{t("web.train.see_game")}</LinkButton>
      }
    />
  );
}
