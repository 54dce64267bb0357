import "./stage.css";
import type { ReactNode } from "react";
import type { Color, Score } from "../api/types";
import { useText } from "../text/text";
import { SideMark } from "../ui/marks";
import { Material } from "./Material";
import { opposite } from "./rules";

interface Props {
  orientation: Color;
  /** White's winning chances, from 0 to 100. */
  win: number | null;
  /** The evaluation behind them, where the page has one. */
  score?: Score | null;
  /** The position on the board. */
  fen: string;
  /** What to say about a side, beside its edge of the board. */
  strip: (color: Color, material: ReactNode) => ReactNode;
  board: ReactNode;
  /** The panel beside the board, or under it on a narrow screen. */
  children: ReactNode;
}

function EvalBar({ win, score, orientation }: Pick<Props, "win" | "score" | "orientation">) {
  const text = useText();
  if (win === null) return <div className="eval-bar" />;
  const leader = win >= 50 ? "white" : "black";
  return (
    <div
      className="eval-bar"
      data-bottom={orientation}
      role="img"
      aria-label={text.t("web.board.eval_bar", { chances: text.chances(win) })}
    >
      <div style={{ scale: `1 ${win / 100}` }} />
      {score && (
        <span data-leader={leader} data-end={leader === orientation ? "bottom" : "top"}>
          {text.lead(score)}
        </span>
      )}
    </div>
  );
}

/** The layout of every page with a board: as large as the screen allows without scrolling. */
export function Stage({ orientation, win, score, fen, strip, board, children }: Props) {
  const side = (color: Color) => (
    <div className="strip">
      <SideMark color={color} />
      {strip(color, <Material fen={fen} color={color} />)}
    </div>
  );
  return (
    <div className="stage">
      <div className="stage-board">
        {side(opposite(orientation))}
        <EvalBar win={win} score={score} orientation={orientation} />
        {board}
        {side(orientation)}
      </div>
      <div className="stage-panel">{children}</div>
    </div>
  );
}
