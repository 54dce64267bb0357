import { Link } from "wouter";
import type { Color, GameSummary } from "../../api/types";
import { opposite } from "../../board/rules";
import { reviewUrl } from "../../shell/urls";
import { facts, resultFigures, sideName } from "../../text/games";
import { useText } from "../../text/text";

interface Props {
  items: { game: GameSummary; ply: number; color: Color; note?: string }[];
  player: string | undefined;
}

/** Games, each opening at its ply. */
export function GameLinks({ items, player }: Props) {
  const text = useText();
  return (
    <ul className="game-links">
      {items.map(({ game, ply, color, note }) => (
        <li key={game.id}>
          <Link href={reviewUrl(game.id, { ply, player })}>
            <strong className="truncated">{sideName(text, game, opposite(color))}</strong>
            <span className="soft">{facts(note, game.date && text.date(game.date))}</span>
            <span>{resultFigures(game)}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
