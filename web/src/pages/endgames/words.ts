import { turnOf } from "../../board/rules";
import { facts } from "../../text/games";
import { numberedMove } from "../../text/moves";
import type { Text } from "../../text/text";
import type { Family, Source, TrainingPosition } from "./queries";

export function familyName(text: Text, family: Family): string {
  return text.message({ key: "endgame.family", params: { family }, text: family });
}

export function opponentLine({ t }: Text, { opponent }: Source): string {
  return opponent ? t("web.endgames.against", { opponent }) : t("web.endgames.your_game");
}

export function sourceLine(text: Text, source: Source): string {
  return facts(opponentLine(text, source), source.date && text.date(source.date));
}

/** The move that spoiled a position from a game. */
export function playedMove(text: Text, { fen, played }: TrainingPosition): string {
  return played ? numberedMove(text, { ...turnOf(fen), san: played.san }) : "";
}
