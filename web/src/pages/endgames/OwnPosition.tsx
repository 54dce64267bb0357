import { useState } from "react";
import { useLocation } from "wouter";
import { useText } from "../../text/text";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/fields";
import { startUrl } from "./urls";

export function OwnPosition({ player }: { player?: string }) {
  const { t } = useText();
  const [, navigate] = useLocation();
  const [fen, setFen] = useState("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        navigate(startUrl({ fen, player }));
      }}
    >
      <TextField
        label={t("web.endgames.own_fen")}
        placeholder="8/4k3/8/8/3KP3/8/8/8 w"
        required
        value={fen}
        onChange={setFen}
        action={<Button type="submit">{t("web.puzzle.play")}</Button>}
      />
    </form>
  );
}
