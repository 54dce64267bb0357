import { useCallback, useRef, useState } from "react";
import { AccountForm } from "../../players/AccountForm";
import { useText } from "../../text/text";
import { Button } from "../../ui/Button";
import { TextArea } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { useImporter } from "./imports";
import { useFileDrop } from "./useFileDrop";

function FileZone() {
  const { t } = useText();
  const { mutate } = useImporter();
  const chooser = useRef<HTMLInputElement>(null);
  const upload = useCallback(
    (files: File[]) => {
      for (const file of files) mutate({ name: file.name, content: file });
    },
    [mutate],
  );
  const over = useFileDrop(upload);

  return (
    <>
      <button type="button" className="drop-zone" data-over={over} onClick={() => chooser.current?.click()}>
        <Icon name="upload" />
        <strong>{t(over ? "web.start.drop_now" : "web.start.choose_files")}</strong>
        <span className="soft small">{t("web.start.file_kinds")}</span>
      </button>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          upload([...(target.files ?? [])]);
          // Otherwise choosing the same file again would be no change.
          target.value = "";
        }}
      />
    </>
  );
}

function PasteForm() {
  const { t } = useText();
  const importer = useImporter();
  const [pasted, setPasted] = useState("");
  return (
    <form
      className="paste"
      onSubmit={(event) => {
        event.preventDefault();
        // The text stays after a failure, to be mended.
        const onSuccess = ({ skipped_count }: { skipped_count: number }) => skipped_count === 0 && setPasted("");
        importer.mutate({ content: new Blob([pasted]) }, { onSuccess });
      }}
    >
      <TextArea
        label={t("web.start.paste_label")}
        required
        spellCheck={false}
        autoCapitalize="none"
        placeholder={t("web.start.paste_hint")}
        value={pasted}
        onChange={setPasted}
      />
      <Button type="submit" disabled={importer.isPending}>
        {t("web.start.paste_action")}
      </Button>
    </form>
  );
}

/** The three ways in. */
export function AddGames() {
  const { t } = useText();
  return (
    <div className="ways">
      <section>
        <h2 className="section-title">{t("web.start.account_title")}</h2>
        <AccountForm onAdded={() => window.scrollTo(0, 0)} />
        <p className="soft small">{t("web.start.account_note")}</p>
      </section>
      <section>
        <h2 className="section-title">{t("web.start.files_title")}</h2>
        <FileZone />
      </section>
      <section>
        <h2 className="section-title">{t("web.start.paste_title")}</h2>
        <PasteForm />
      </section>
    </div>
  );
}
