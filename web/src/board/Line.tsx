import type { LineMove } from "../api/types";
import { numberedMove } from "../text/moves";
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
}

/** A row of moves, each of which can be put on the board. */
export function Line({ name, from, moves, step, onStep }: Props) {
  const row = useCurrentInView<HTMLDivElement>();
  if (moves.length === 0) return null;
  return (
    <fieldset className="line" aria-label={name}>
      <span className="line-name">{name}</span>
      <div className="line-moves" ref={row}>
        {moves.map((move, index) => {
          const before = moves[index - 1]?.fen ?? from;
          const turn = turnOf(before);
          return (
            <button key={before} type="button" aria-current={step === index + 1} onClick={() => onStep(index + 1)}>
              {index === 0 || turn.color === "white" ? numberedMove({ ...turn, san: move.san }) : move.san}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
