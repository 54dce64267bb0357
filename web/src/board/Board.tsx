import "@lichess-org/chessground/assets/chessground.base.css";
import "@lichess-org/chessground/assets/chessground.cburnett.css";
import "./board.css";
import { Chessground } from "@lichess-org/chessground";
import type { Api } from "@lichess-org/chessground/api";
import type { DrawBrushes } from "@lichess-org/chessground/draw";
import type { Key } from "@lichess-org/chessground/types";
import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import type { Color, Label, Variant } from "../api/types";
import { spokenPosition } from "../text/moves";
import { useText } from "../text/text";
import { type Arrow, type Marks, samePosition } from "./marks";
import { destinations, isCheck, squaresOf, turnOf } from "./rules";
import { playMoveSound } from "./sounds";

interface Props {
  fen: string;
  orientation: Color;
  /** In UCI. */
  lastMove?: string;
  marks: Marks;
  /** Shown on the corner of the square where the last move ended. */
  badge?: ReactNode;
  /** Colours the squares of the last move. */
  tint?: Label;
  /** Lets the side to move play. `onMove` gets the two squares, such as "e7e8". */
  input?: { variant: Variant; onMove: (squares: string) => void };
  /** Laid over the board. */
  children?: ReactNode;
}

const ANIMATION_MS = 160;

const brush = (key: string) => ({ key, color: `var(--arrow-${key})`, opacity: 1, lineWidth: 11 });
const BRUSHES: DrawBrushes = {
  green: brush("green"),
  red: brush("red"),
  blue: brush("blue"),
  yellow: brush("yellow"),
};

const ARROW_BRUSHES: Record<Arrow["kind"], string> = { best: "green", error: "red", attack: "yellow", guard: "blue" };

function cornerOf(square: string, orientation: Color) {
  const file = square.charCodeAt(0) - "a".charCodeAt(0);
  const rank = Number(square[1]) - 1;
  const [column, row] = orientation === "white" ? [file, 7 - rank] : [7 - file, rank];
  return { gridColumn: column + 1, gridRow: row + 1 };
}

/** The one place that knows chessground. */
export function Board({ fen, orientation, lastMove, marks, badge, tint, input, children }: Props) {
  const text = useText();
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>(null);
  const onMove = useRef(input?.onMove);
  const variant = input?.variant;

  useEffect(() => {
    onMove.current = input?.onMove;
  });

  useLayoutEffect(() => {
    if (!element.current) return;
    const board = Chessground(element.current, {
      fen: "8/8/8/8/8/8/8/8",
      animation: { enabled: false, duration: ANIMATION_MS },
      movable: { free: false, events: { after: (from, to) => onMove.current?.(from + to) } },
      premovable: { enabled: false },
      drawable: { brushes: BRUSHES },
    });
    ground.current = board;
    return board.destroy;
  }, []);

  useLayoutEffect(() => {
    const turn = turnOf(fen).color;
    ground.current?.set({
      fen,
      orientation,
      turnColor: turn,
      check: isCheck(fen),
      lastMove: lastMove ? squaresOf(lastMove) : undefined,
      selected: undefined,
      movable: { color: variant && turn, dests: variant && destinations(fen, variant) },
    });
    // Only now, so that the first position appears at once.
    ground.current?.set({ animation: { enabled: !matchMedia("(prefers-reduced-motion: reduce)").matches } });
  }, [fen, orientation, lastMove, variant]);

  const heard = useRef(fen);
  useEffect(() => {
    // The server may spell the position after a move differently from the page.
    if (lastMove && !samePosition(heard.current, fen)) playMoveSound(heard.current, fen);
    heard.current = fen;
  }, [fen, lastMove]);

  useLayoutEffect(() => {
    const autoShapes = marks.arrows.map(({ uci, kind }) => {
      const [orig, dest] = squaresOf(uci);
      return { orig, dest, brush: ARROW_BRUSHES[kind] };
    });
    const custom = new Map(marks.squares.map((square) => [square as Key, "marked"]));
    ground.current?.set({ drawable: { autoShapes }, highlight: { custom } });
  }, [marks]);

  return (
    <div className="board" data-label={tint} data-movable={input !== undefined}>
      <div
        role="img"
        aria-label={spokenPosition(text, fen)}
        // Chessground remembers where it is on the page, which a notice above it can change.
        onPointerDownCapture={() => ground.current?.state.dom.bounds.clear()}
      >
        <div ref={element} />
      </div>
      {badge && lastMove && (
        <div className="board-badges" aria-hidden>
          <div style={cornerOf(squaresOf(lastMove)[1], orientation)}>{badge}</div>
        </div>
      )}
      {children}
    </div>
  );
}
