import type { Color } from "../api/types";
import { useText } from "../text/text";
import { Piece } from "./Piece";
import { surplusOf } from "./rules";

/** What a side has taken beyond what it has lost. */
export function Material({ fen, color }: { fen: string; color: Color }) {
  const text = useText();
  const { men, points } = surplusOf(fen, color);
  return (
    <span className="material soft small">
      {men.map(({ role, square }) => (
        <Piece key={square} color="white" role={role} />
      ))}
      {points > 0 && (
        <span role="img" aria-label={text.t("web.board.material", { points })}>
          {text.signed(points)}
        </span>
      )}
    </span>
  );
}
