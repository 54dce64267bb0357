import type { Role } from "chessops/types";
import { createElement } from "react";
import type { Color } from "../api/types";

/** A piece off the board. The piece set is styled for chessground's own elements. */
export function Piece({ color, role }: { color: Color; role: Role }) {
  return <span className="cg-wrap loose-piece">{createElement("piece", { className: `${color} ${role}` })}</span>;
}
