import { Fragment } from "react";
import type { ReviewMove } from "../../api/types";
import { LabelBadge } from "../../ui/marks";
import { useCurrentInView } from "../../ui/useCurrentInView";
import { fellShort, isKeyMoment } from "./cursor";

/** One stop for the Tab key; the arrow keys do the rest. */
export function MoveList({ moves, ply, onPly }: { moves: ReviewMove[]; ply: number; onPly: (ply: number) => void }) {
  const list = useCurrentInView<HTMLDivElement>();
  return (
    <div className="moves" ref={list}>
      {moves.map((move) => (
        <Fragment key={move.ply}>
          {(move.color === "white" || move.ply === 1) && <span className="moves-number">{move.number}</span>}
          <button
            type="button"
            data-color={move.color}
            data-notable={fellShort(move) || isKeyMoment(move)}
            aria-current={move.ply === ply}
            tabIndex={move.ply === Math.max(1, ply) ? 0 : -1}
            onClick={() => onPly(move.ply)}
          >
            {move.san} {move.label && <LabelBadge label={move.label} />}
          </button>
        </Fragment>
      ))}
    </div>
  );
}
