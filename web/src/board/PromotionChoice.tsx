import type { Role } from "chessops/types";
import type { Color, LineMove } from "../api/types";
import { useText } from "../text/text";
import { Button } from "../ui/Button";
import { focusOnMount } from "../ui/focus";
import { Piece } from "./Piece";

interface Props {
  color: Color;
  choices: { role: Role; move: LineMove }[];
  onChoose: (move: LineMove) => void;
  onCancel: () => void;
}

export function PromotionChoice({ color, choices, onChoose, onCancel }: Props) {
  const { t } = useText();
  return (
    <div className="promotion">
      <fieldset aria-label={t("web.promotion.title")}>
        <p>{t("web.promotion.title")}</p>
        {choices.map(({ role, move }, index) => (
          <button
            key={role}
            type="button"
            className="promotion-choice"
            aria-label={t(`web.piece.${role}`)}
            ref={index === 0 ? focusOnMount : undefined}
            onClick={() => onChoose(move)}
          >
            <Piece color={color} role={role} />
          </button>
        ))}
        <Button onClick={onCancel}>{t("web.action.cancel")}</Button>
      </fieldset>
    </div>
  );
}
