import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useText } from "../text/text";
import { IconButton } from "./Button";

/** A modal dialog, open for as long as it is rendered. The browser keeps focus inside and gives it back. */
export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  const { t } = useText();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-initial-focus]")?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className="dialog"
      aria-labelledby={titleId}
      onCancel={onClose}
      // Only the backdrop can be hit: the content fills the dialog itself.
      onMouseDown={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className="stack">
        <div className="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t("web.action.close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
