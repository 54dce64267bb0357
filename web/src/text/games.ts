import type { Color, GameSummary } from "../api/types";
import type { Text } from "./text";

export function sideName(text: Text, game: GameSummary, color: Color): string {
  return game[color] ?? text.t(`color.${color}`);
}

export function gameTitle(text: Text, game: GameSummary): string {
  return text.t("web.game.title", { white: sideName(text, game, "white"), black: sideName(text, game, "black") });
}

export function resultFigures(game: GameSummary): string {
  return game.result.replaceAll("1/2", "½").replace("-", "–");
}

/** Such as "Blitz 3+2"; empty when the game says nothing of its time. */
export function gameSpeed(text: Text, game: GameSummary): string {
  const timeClass = game.time_class && text.t(`time_class.${game.time_class}`);
  const control = game.time_control && text.timeControl(game.time_control);
  return [timeClass, control].filter(Boolean).join(" ");
}

/** The opening's name, or for Chess960, which has none, the variant's. */
export function openingName(text: Text, game: GameSummary): string | null {
  return game.opening?.name ?? (game.variant === "chess960" ? text.t("web.game.chess960") : null);
}

/** Joins short facts on one line, leaving out the unknown ones. */
export function facts(...parts: (string | null | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
