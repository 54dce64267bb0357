import type { AttemptResult, Puzzle } from "../api/types";
import { turnOf } from "../board/rules";
import { facts } from "../text/games";
import { motifName, numberedMove } from "../text/moves";
import { type Text, useText } from "../text/text";
import { Icon } from "../ui/Icon";
import { ChanceBar, LabelBadge } from "../ui/marks";
import { startsSolution } from "./useSolver";

/** The server gives winning chances of exactly 100 to a forced mate, and to nothing else. */
const FORCED_MATE = 100;

/** What went wrong in the game, without a word on what would have been right. */
export function Task({ puzzle }: { puzzle: Puzzle }) {
  const text = useText();
  const { t } = text;
  const move = numberedMove(text, { ...turnOf(puzzle.fen), san: puzzle.played.san });
  return (
    <>
      <h2>
        {t(puzzle.win_before === FORCED_MATE ? "web.puzzle.find_mate" : "web.puzzle.find_better", {
          color: puzzle.color,
        })}
      </h2>
      <p className="puzzle-played">
        <LabelBadge label={puzzle.label} />
        <span>
          {puzzle.spent === null
            ? t("web.puzzle.played", { move })
            : t("web.puzzle.played_after", { move, time: text.duration(puzzle.spent) })}{" "}
          {t("web.review.chances_fell", {
            side: "you",
            before: text.chances(puzzle.win_before),
            after: text.chances(puzzle.win_after),
          })}
        </span>
      </p>
      <ChanceBar before={puzzle.win_before} after={puzzle.win_after} label={puzzle.label} />
    </>
  );
}

/** A move as good as the engine's own is not worded as its choice. */
function wordedAs(result: AttemptResult): AttemptResult["verdict"] {
  return result.verdict === "best" && !startsSolution(result) ? "good" : result.verdict;
}

function explain(text: Text, result: AttemptResult): string {
  const params = {
    move: text.san(result.move?.san ?? ""),
    chances: text.chances(result.win_move ?? result.win_best),
    best: text.san(result.solution?.[0]?.san ?? ""),
    best_chances: text.chances(result.win_best),
  };
  if (result.solution && result.win_best === FORCED_MATE && result.verdict !== "revealed") {
    return text.t(params.move.endsWith("#") ? "web.puzzle.mate_given" : "web.puzzle.mate_kept", params);
  }
  if (!result.solution && result.win_best === FORCED_MATE) return text.t("web.puzzle.mate_lost", params);
  return text.t(`web.puzzle.${wordedAs(result)}_body`, params);
}

const VERDICT_ICONS = {
  best: "check",
  good: "check",
  wrong: "close",
  game_move: "close",
  revealed: "forward",
} as const;

export function VerdictMark({ verdict }: Pick<AttemptResult, "verdict">) {
  return (
    <span className="badge verdict-mark" data-icon={VERDICT_ICONS[verdict]}>
      <Icon name={VERDICT_ICONS[verdict]} />
    </span>
  );
}

export function Outcome({ result }: { result: AttemptResult }) {
  const text = useText();
  const why = result.solution ? result.explanations.why_best : result.explanations.why_bad;
  const mateIsExplained = why && startsSolution(result) && result.move?.san.endsWith("#");
  return (
    <>
      <h2>
        <VerdictMark verdict={result.verdict} />
        {text.t(`web.puzzle.${wordedAs(result)}_title`)}
      </h2>
      {!mateIsExplained && <p>{explain(text, result)}</p>}
      {why && <p>{text.explanation(why)}</p>}
      {result.motifs.length > 0 && (
        <p className="soft small">{facts(...result.motifs.map((theme) => motifName(text, theme)))}</p>
      )}
    </>
  );
}
