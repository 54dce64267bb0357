import type { Review } from "../../api/types";
import { numberedMove } from "../../text/moves";
import { useText } from "../../text/text";
import { NoteEditor } from "../../ui/NoteEditor";
import { moveAt } from "./cursor";

export function noteAt(review: Review, ply: number): string | undefined {
  return review.notes.find((note) => note.ply === ply)?.text;
}

/** Edits the note on a move, or at ply 0 the one on the whole game. */
export function NoteDialog({ review, ply, onClose }: { review: Review; ply: number; onClose: () => void }) {
  const text = useText();
  const move = moveAt(review, ply);
  return (
    <NoteEditor
      title={move ? text.t("web.note.on_move", { move: numberedMove(text, move) }) : text.t("web.note.on_game")}
      game={review.id}
      ply={ply}
      stored={noteAt(review, ply)}
      onClose={onClose}
    />
  );
}
