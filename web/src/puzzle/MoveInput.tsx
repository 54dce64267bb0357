import { useRef, useState } from "react";
import { useShortcuts } from "../shell/shortcuts";
import { useText } from "../text/text";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { Notice } from "../ui/Notice";

/** `onEnter` answers whether the text was a legal move. */
export function MoveInput({ onEnter, focused }: { onEnter: (text: string) => boolean; focused: boolean }) {
  const { t } = useText();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);
  useShortcuts([{ key: "m", name: "web.puzzle.type_move", run: () => input.current?.focus() }]);

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setRefused(!onEnter(typed));
      }}
    >
      <TextField
        ref={input}
        label={t("web.puzzle.type_move")}
        placeholder={t("web.puzzle.type_hint")}
        required
        autoFocus={focused}
        enterKeyHint="go"
        aria-invalid={refused}
        value={typed}
        onChange={(value) => {
          setTyped(value);
          setRefused(false);
        }}
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
        action={<Button type="submit">{t("web.puzzle.play")}</Button>}
      />
      {refused && <Notice>{t("web.puzzle.illegal", { move: typed })}</Notice>}
    </form>
  );
}
