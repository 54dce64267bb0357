import { Fragment } from "react";
import type { Review } from "../../api/types";
import { useText } from "../../text/text";
import { Icon } from "../../ui/Icon";
import { LabelBadge } from "../../ui/marks";
import { useCurrentInView } from "../../ui/useCurrentInView";
import { isNotable } from "./moments";
import { noteAt } from "./NoteDialog";

/** One stop for the Tab key; the arrow keys do the rest. */
export function MoveList({ review, ply, onPly }: { review: Review; ply: number; onPly: (ply: number) => void }) {
  const text = useText();
  const list = useCurrentInView<HTMLDivElement>();
  return (
    <div className="moves" ref={list}>
      {review.moves.map((move) => (
        <Fragment key={move.ply}>
          {(move.color === "white" || move.ply === 1) && <span className="moves-number">{move.number}</span>}
          <button
            type="button"
            data-color={move.color}
            data-notable={isNotable(move)}
            aria-current={move.ply === ply}
            tabIndex={move.ply === Math.max(1, ply) ? 0 : -1}
            onClick={() => onPly(move.ply)}
          >
            <span>{text.san(move.san)}</span>{" "}
            {noteAt(review, move.ply) && (
              <span role="img" aria-label={text.t("web.note.yours")}>
                <Icon name="note" />
              </span>
            )}
            {move.label && <LabelBadge label={move.label} />}
          </button>
        </Fragment>
      ))}
    </div>
  );
}
