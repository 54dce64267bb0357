import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useText } from "../text/text";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { ErrorNotice } from "./Notice";

interface Props {
  title: string;
  confirm: string;
  tone?: "primary" | "danger";
  disabled?: boolean;
  /** The dialog closes when this succeeds, and shows the reason when it fails. */
  action: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before a change is made. */
export function FormDialog({ title, confirm, tone = "primary", disabled, action, onClose, children }: Props) {
  const { t } = useText();
  const change = useMutation({ mutationFn: action, onSuccess: onClose });
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          change.mutate();
        }}
      >
        {children}
        <ErrorNotice error={change.error} />
        <div className="dialog-actions">
          <Button onClick={onClose}>{t("web.action.cancel")}</Button>
          <Button type="submit" tone={tone} disabled={disabled || change.isPending}>
            {confirm}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
