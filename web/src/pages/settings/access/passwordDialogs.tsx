import { useState } from "react";
import { api, send } from "../../../api/client";
import type { Access } from "../../../api/types";
import { useText } from "../../../text/text";
import { FormDialog } from "../../../ui/FormDialog";
import { PasswordField } from "../../../ui/PasswordField";

function PresentPassword(props: { value: string; onChange: (value: string) => void }) {
  const { t } = useText();
  return (
    <PasswordField data-initial-focus label={t("web.access.present")} autoComplete="current-password" {...props} />
  );
}

export function ChangePassword(props: { access: Access; onSaved: () => void; onClose: () => void }) {
  const { t } = useText();
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const isFirst = props.access.password === "none";
  return (
    <FormDialog
      title={t(isFirst ? "web.access.set" : "web.access.change")}
      confirm={t("web.access.save")}
      action={() => send(api.PUT("/access/password", { body: { current, password } })).then(props.onSaved)}
      onClose={props.onClose}
    >
      {!isFirst && <PresentPassword value={current} onChange={setCurrent} />}
      <PasswordField
        data-initial-focus
        label={t("web.access.new")}
        autoComplete="new-password"
        value={password}
        onChange={setPassword}
      />
      <p className="soft small">{t("web.access.new_body", { least: props.access.min_password_length })}</p>
    </FormDialog>
  );
}

export function RemovePassword({ onClose }: { onClose: () => void }) {
  const { t } = useText();
  const [current, setCurrent] = useState("");
  return (
    <FormDialog
      title={t("web.access.remove")}
      confirm={t("web.access.remove")}
      tone="danger"
      action={() => send(api.PUT("/access/password", { body: { current, password: null } }))}
      onClose={onClose}
    >
      <p>{t("web.access.remove_body")}</p>
      <PresentPassword value={current} onChange={setCurrent} />
    </FormDialog>
  );
}
