import "@lichess-org/chessground/assets/chessground.base.css";
import "@lichess-org/chessground/assets/chessground.cburnett.css";
import "./small-board.css";
import { createElement } from "react";
import type { Color } from "../api/types";
import { spokenPosition } from "../text/moves";
import { useText } from "../text/text";
import type { Arrow, Marks } from "./marks";
import { piecesOf, squaresOf } from "./rules";

interface Props {
  fen: string;
  orientation: Color;
  /** In UCI. */
  lastMove?: string;
  marks?: Marks;
}

const SIDES = ["white", "black"] as const;
/** Every other file and every other rank: where only one of the two lies, a square is dark. */
const DARK_SQUARES = [1, 3, 5, 7].map((line) => `M${line} 0h1v8h-1zM0 ${line}h8v1h-8z`).join("");
/** In squares. */
const ARROW = { shaft: 0.1, head: 0.3, headLength: 0.45, start: 0.25 };

/** The column and row of a square, from the top left. */
function placeOf(square: string, orientation: Color) {
  const file = square.charCodeAt(0) - "a".charCodeAt(0);
  const rank = Number(square[1]) - 1;
  return orientation === "white" ? { x: file, y: 7 - rank } : { x: 7 - file, y: rank };
}

function ArrowShape({ arrow, orientation }: { arrow: Arrow; orientation: Color }) {
  const [start, end] = squaresOf(arrow.uci);
  const [from, to] = [placeOf(start, orientation), placeOf(end, orientation)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = length - ARROW.headLength;
  return (
    <path
      data-kind={arrow.kind}
      transform={`translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${degrees})`}
      d={`M${ARROW.start} ${-ARROW.shaft}H${neck}V${-ARROW.head}L${length} 0L${neck} ${ARROW.head}V${ARROW.shaft}H${ARROW.start}z`}
    />
  );
}

function Coordinates({ orientation }: { orientation: Color }) {
  return [..."abcdefgh"].map((file, index) => {
    const { x, y } = placeOf(`${file}${index + 1}`, orientation);
    return (
      <g key={file}>
        <text x={100 * x + 96} y={796} textAnchor="end">
          {file}
        </text>
        <text x={4} y={100 * y + 25}>
          {index + 1}
        </text>
      </g>
    );
  });
}

/** A picture of a position, cheap enough to show by the dozen. It is as wide as its container. */
export function SmallBoard({ fen, orientation, lastMove, marks }: Props) {
  const text = useText();
  const at = (square: string) => {
    const { x, y } = placeOf(square, orientation);
    return { translate: `${x * 100}% ${y * 100}%` };
  };
  return (
    <div className="small-board cg-wrap" role="img" aria-label={spokenPosition(text, fen)}>
      <svg className="small-board-squares" viewBox="0 0 8 8" aria-hidden="true">
        <path fillRule="evenodd" d={DARK_SQUARES} />
      </svg>
      {lastMove && squaresOf(lastMove).map((square) => <span key={square} data-square="last" style={at(square)} />)}
      {marks?.squares.map((square) => (
        <span key={square} data-square="marked" style={at(square)} />
      ))}
      {SIDES.flatMap((color) =>
        piecesOf(fen, color).map(({ role, square }) =>
          createElement("piece", { key: square, className: `${color} ${role}`, style: at(square) }),
        ),
      )}
      <svg className="small-board-arrows" viewBox="0 0 8 8" aria-hidden="true">
        <g className="small-board-coordinates" transform="scale(0.01)">
          <Coordinates orientation={orientation} />
        </g>
        {marks?.arrows.map((arrow) => (
          <ArrowShape key={arrow.uci + arrow.kind} arrow={arrow} orientation={orientation} />
        ))}
      </svg>
    </div>
  );
}
