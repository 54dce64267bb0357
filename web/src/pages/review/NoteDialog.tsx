import { useState } from "react";
import { api, send } from "../../api/client";
import type { Review } from "../../api/types";
import { numberedMove } from "../../text/moves";
import { useText } from "../../text/text";
import { FormDialog } from "../../ui/FormDialog";
import { TextArea } from "../../ui/fields";
import { moveAt } from "./cursor";

/** The server's limit. */
const LONGEST_NOTE = 10_000;

export function noteAt(review: Review, ply: number): string | undefined {
  return review.notes.find((note) => note.ply === ply)?.text;
}

/** Edits the note on a move, or at ply 0 the one on the whole game. */
export function NoteDialog({ review, ply, onClose }: { review: Review; ply: number; onClose: () => void }) {
  const text = useText();
  const { t } = text;
  const stored = noteAt(review, ply);
  const [typed, setTyped] = useState(stored ?? "");
  const move = moveAt(review, ply);
  const body = { text: typed.trim() };
  return (
    <FormDialog
      title={move ? t("web.note.on_move", { move: numberedMove(text, move) }) : t("web.note.on_game")}
      confirm={t(stored && body.text === "" ? "web.note.remove" : "web.note.save")}
      action={() => send(api.PUT("/games/{id}/notes/{ply}", { params: { path: { id: review.id, ply } }, body }))}
      onClose={onClose}
    >
      <TextArea
        label={t("web.note.prompt")}
        data-initial-focus
        maxLength={LONGEST_NOTE}
        value={typed}
        onChange={setTyped}
      />
    </FormDialog>
  );
}
