import { useRef, useState } from "react";
import { useShortcuts } from "../shell/shortcuts";
import { useText } from "../text/text";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { Notice } from "../ui/Notice";

interface Props {
  /** Answers whether the text was a legal move. */
  onEnter: (text: string) => boolean;
  focused?: boolean;
  /** Out of sight until the keyboard reaches it. */
  discreet?: boolean;
}

export function MoveInput({ onEnter, focused, discreet }: Props) {
  const { t, englishSan } = useText();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);
  useShortcuts([{ key: "m", name: "web.puzzle.type_move", run: () => input.current?.focus() }]);

  return (
    <form
      className="move-input stack"
      data-discreet={discreet}
      onSubmit={(event) => {
        event.preventDefault();
        const legal = onEnter(englishSan(typed));
        setRefused(!legal);
        if (legal) setTyped("");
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
