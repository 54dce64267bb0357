import { useState } from "react";
import { useText } from "../text/text";
import { Dialog } from "../ui/Dialog";
import { Checkbox } from "../ui/fields";
import { setPreferences, usePreferences } from "./preferences";
import { currentShortcuts, useShortcuts } from "./shortcuts";

const KEY_CAPS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };

export function ShortcutHelp() {
  const { t } = useText();
  const { letterKeys } = usePreferences();
  const [open, setOpen] = useState(false);
  useShortcuts([{ key: "?", name: "web.keys.show", run: () => setOpen(true) }]);

  return (
    <>
      <button
        type="button"
        className="header-keys"
        aria-label={t("web.keys.title")}
        title={t("web.keys.title")}
        onClick={() => setOpen(true)}
      >
        <kbd>?</kbd>
      </button>
      {open && (
        <Dialog title={t("web.keys.title")} onClose={() => setOpen(false)}>
          <ul className="keys">
            {currentShortcuts().map(({ key, name }) => (
              <li key={key}>
                {t(name)} <kbd>{KEY_CAPS[key] ?? key}</kbd>
              </li>
            ))}
          </ul>
          <Checkbox
            label={t("web.keys.letters")}
            checked={letterKeys}
            onChange={(checked) => setPreferences({ letterKeys: checked })}
          />
        </Dialog>
      )}
    </>
  );
}
