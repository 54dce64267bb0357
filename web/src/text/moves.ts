import type { Color } from "../api/types";
import { piecesOf, roleOfLetter } from "../board/rules";
import type { Text } from "./text";

/** "12. Nf3" or "12… Nf6". */
export function numberedMove(
  text: Text,
  { number, color, san }: { number: number; color: Color; san: string },
): string {
  return `${number}${color === "white" ? "." : "…"}\u00a0${text.san(san)}`;
}

const SAN_PARTS = /^([KQRBN])?([a-h]?[1-8]?)(x)?([a-h][1-8])(?:=([QRBN]))?/;

function spokenAction({ t }: Text, san: string): string {
  if (san.startsWith("O-O")) return t(san.startsWith("O-O-O") ? "web.speech.castles_long" : "web.speech.castles_short");
  const [, letter, from, takes, to, promotion] = SAN_PARTS.exec(san) ?? [];
  if (!to) return san;
  const piece = [t(`web.piece.${roleOfLetter(letter)}`), from].filter(Boolean).join(" ");
  const move = t(takes ? "web.speech.takes" : "web.speech.moves", { piece, to });
  return promotion ? t("web.speech.promotes", { move, piece: t(`web.piece.${roleOfLetter(promotion)}`) }) : move;
}

/** A move in words, since screen readers make nonsense of "Nbxd7+". */
export function spokenMove(text: Text, san: string): string {
  const move = spokenAction(text, san);
  if (san.endsWith("#")) return text.t("web.speech.checkmate", { move });
  return san.endsWith("+") ? text.t("web.speech.check", { move }) : move;
}

export function spokenPosition(text: Text, fen: string): string {
  const side = (color: Color) =>
    text.list(piecesOf(fen, color).map(({ role, square }) => `${text.t(`web.piece.${role}`)} ${square}`));
  return text.t("web.speech.position", { white: side("white"), black: side("black") });
}

/** `theme` is spelt as on Lichess, such as "backRankMate" or "mateIn2". */
export function motifName(text: Text, theme: string): string {
  const key = `motif.${theme.replace(/[A-Z]|\d+/g, (start) => `_${start.toLowerCase()}`)}`;
  return text.message({ key, params: {}, text: theme });
}
