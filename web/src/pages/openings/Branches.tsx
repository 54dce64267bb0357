import { facts } from "../../text/games";
import { useText } from "../../text/text";
import { Icon } from "../../ui/Icon";
import { LabelBadge } from "../../ui/marks";
import { GapFigure, GapHeading, ResultsBar, ScoreFigure } from "./figures";
import { moveIn } from "./lines";
import type { Branch, Tree } from "./types";

/** The moves played in a position. */
export function Branches({ tree, onPlay }: { tree: Tree; onPlay: (move: Branch) => void }) {
  const text = useText();
  const { t } = text;
  if (tree.moves.length === 0) {
    const why = tree.games === 0 ? "never_reached" : tree.is_deepest ? "deepest" : "ended";
    return <p className="soft">{t(`web.openings.${why}`)}</p>;
  }
  return (
    <table className="branches">
      <thead>
        <tr>
          <th>{t("web.openings.move")}</th>
          <th data-figure>{t("web.openings.games")}</th>
          <th colSpan={2} data-figure>
            {t("web.openings.score")}
          </th>
          <GapHeading />
          <th data-figure>{t("web.openings.evaluation")}</th>
          <th data-wide>{t("web.openings.opening")}</th>
        </tr>
      </thead>
      <tbody>
        {tree.moves.map((branch) => (
          <tr key={branch.uci}>
            <th scope="row">
              <button type="button" onClick={() => onPlay(branch)}>
                {moveIn(text, tree.fen, branch)}
                {branch.error && <LabelBadge label={branch.error.label} />}
              </button>
            </th>
            <td data-figure>{text.number(branch.games)}</td>
            <td className="branch-bar">
              <ResultsBar results={branch.results} />
            </td>
            <td data-figure>
              <ScoreFigure results={branch.results} />
            </td>
            <td data-figure>
              <GapFigure results={branch.results} />
            </td>
            <td data-figure>{branch.evaluation && text.score(branch.evaluation)}</td>
            <td data-wide className="truncated soft" title={facts(branch.opening?.eco, branch.opening?.name)}>
              {branch.opening ? shortName(branch.opening.name, tree) : branch.book && <BookMark />}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function BookMark() {
  return (
    <span role="img" aria-label={useText().t("label.book")}>
      <Icon name="book" />
    </span>
  );
}

/** Without the family, where the heading has it already. */
function shortName(name: string, tree: Tree): string {
  const [family, variation] = name.split(": ");
  return variation && family === tree.opening?.name.split(": ")[0] ? variation : name;
}
