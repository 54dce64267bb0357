import { useState } from "react";
import { Link } from "wouter";
import { arrowMarks } from "../../board/marks";
import { SmallBoard } from "../../board/SmallBoard";
import { type Text, useText } from "../../text/text";
import { ErrorNotice } from "../../ui/Notice";
import { PageTurner } from "./PageTurner";
import { type Family, type TrainingPosition, usePositions } from "./queries";
import { startUrl } from "./urls";
import { opponentLine } from "./words";

/** Every basic position of a family is shown, but only so many of one's own at a time. */
const AT_ONCE = { own: 8, basic: 100 };

function standingOf({ t }: Text, { state, mastered, attempts, days_solved }: TrainingPosition): string | undefined {
  if (state === "under_way" || state === "due") return t(`web.endgames.state_${state}`);
  if (mastered) return t("web.endgames.state_mastered");
  if (attempts > 0) return t(days_solved > 0 ? "web.endgames.state_solved" : "web.endgames.state_missed");
  return undefined;
}

function Tile({ position, player }: { position: TrainingPosition; player?: string }) {
  const text = useText();
  const { id, fen, color, goal, name, source, played } = position;
  const standing = standingOf(text, position);
  return (
    <Link className="endgame-tile" href={startUrl({ position: id, player })}>
      <div aria-hidden>
        <SmallBoard fen={fen} orientation={color} marks={arrowMarks(played && { uci: played.uci, kind: "error" })} />
      </div>
      <strong>{name ? text.message(name) : source && opponentLine(text, source)}</strong>
      {source?.date && <span className="soft">{text.date(source.date)}</span>}
      <span className="soft">{text.t("web.endgames.task", { color, goal })}</span>
      {standing && <span className="endgame-standing">{standing}</span>}
    </Link>
  );
}

export function PositionGrid({ family, source, player }: { family: Family; source: "own" | "basic"; player?: string }) {
  const [offset, setOffset] = useState(0);
  const limit = AT_ONCE[source];
  const { data, error, refetch } = usePositions({ family, source, player, offset, limit });
  return (
    <>
      <ErrorNotice error={error} onRetry={refetch} />
      <ul className="endgame-grid">
        {data?.items.map((position) => (
          <li key={position.id}>
            <Tile position={position} player={player} />
          </li>
        ))}
      </ul>
      {data && <PageTurner offset={offset} limit={limit} total={data.total} onTurn={setOffset} />}
    </>
  );
}
