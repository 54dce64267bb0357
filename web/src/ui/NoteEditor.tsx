import { useState } from "react";
import { api, send } from "../api/client";
import { useText } from "../text/text";
import { FormDialog } from "./FormDialog";
import { TextArea } from "./fields";

/** The server's limit. */
const LONGEST_NOTE = 10_000;

interface Props {
  title: string;
  game: string;
  ply: number;
  stored: string | undefined;
  onSaved?: (note: string) => void;
  onClose: () => void;
}

/** Edits the note on a position of a game. Blank text removes it. */
export function NoteEditor({ title, game, ply, stored, onSaved, onClose }: Props) {
  const { t } = useText();
  const [typed, setTyped] = useState(stored ?? "");
  const body = { text: typed.trim() };

  async function save() {
    await send(api.PUT("/games/{id}/notes/{ply}", { params: { path: { id: game, ply } }, body }));
    onSaved?.(body.text);
  }

  return (
    <FormDialog
      title={title}
      confirm={t(stored && body.text === "" ? "web.note.remove" : "web.note.save")}
      action={save}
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
