import type { ReactNode } from "react";
import type { LineMove } from "../api/types";
import { numberedMove } from "../text/moves";
import { useText } from "../text/text";
import { useCurrentInView } from "../ui/useCurrentInView";
import { turnOf } from "./rules";

interface Props {
  name: string;
  /** The position before the line's first move. */
  from: string;
  moves: LineMove[];
  /** How many of its moves are on the board, if this is the line being shown. */
  step?: number;
  onStep: (step: number) => void;
  /** Stands before the moves. */
  children?: ReactNode;
}

/** A row of moves, each of which can be put on the board. It is one stop for the Tab key; the arrow keys do the rest. */
export function Line({ name, from, moves, step, onStep, children }: Props) {
  const text = useText();
  const row = useCurrentInView<HTMLDivElement>();
  if (moves.length === 0) return null;
  return (
    <fieldset className="line" aria-label={name}>
      {children}
      <div className="line-moves" ref={row}>
        {moves.map(({ san }, index) => {
          const before = moves[index - 1]?.fen ?? from;
          const turn = turnOf(before);
          return (
            <button
              key={before}
              type="button"
              tabIndex={index === 0 ? 0 : -1}
              aria-current={step === index + 1}
              onClick={() => onStep(index + 1)}
            >
              {index === 0 || turn.color === "white" ? numberedMove(text, { ...turn, san }) : text.san(san)}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
