import { type ComponentProps, useState } from "react";
import { useText } from "../text/text";
import { IconButton } from "./Button";
import { TextField } from "./fields";

/** It can be shown, since a generated password is hard to type blind on a phone. */
export function PasswordField(props: Omit<ComponentProps<typeof TextField>, "type" | "action">) {
  const { t } = useText();
  const [shown, setShown] = useState(false);
  return (
    <TextField
      required
      type={shown ? "text" : "password"}
      action={
        <IconButton icon="eye" label={t("web.access.show")} aria-pressed={shown} onClick={() => setShown(!shown)} />
      }
      {...props}
    />
  );
}
