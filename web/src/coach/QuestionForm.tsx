import "./coach.css";
import { useState } from "react";
import { useText } from "../text/text";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { Busy } from "../ui/states";
import { useModel } from "./useModel";

const MAX_CHARACTERS = 500;

interface Props {
  label: string;
  placeholder: string;
  /** Questions that can be asked with one press. */
  examples?: string[];
  isWaiting: boolean;
  onAsk: (question: string) => void;
}

export function QuestionForm({ label, placeholder, examples = [], isWaiting, onAsk }: Props) {
  const { t } = useText();
  const { isOffered } = useModel();
  const [typed, setTyped] = useState("");

  function ask(question: string) {
    if (isWaiting) return;
    setTyped(question);
    onAsk(question);
  }

  return (
    <form
      className="question"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed.trim()) ask(typed);
      }}
    >
      <TextField
        label={label}
        placeholder={placeholder}
        maxLength={MAX_CHARACTERS}
        enterKeyHint="send"
        value={typed}
        onChange={setTyped}
        action={<Button type="submit">{t("web.ask.send")}</Button>}
      />
      {examples.length > 0 && (
        <div className="question-examples">
          {examples.map((example) => (
            <Button key={example} onClick={() => ask(example)}>
              {example}
            </Button>
          ))}
        </div>
      )}
      {isWaiting && <Busy>{t(isOffered ? "web.ask.waiting_model" : "web.ask.waiting")}</Busy>}
    </form>
  );
}
