import { useState } from "react";
import { apiUrl } from "../../api/client";
import { withQuery } from "../../shell/urls";
import { useText } from "../../text/text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";

const FORMATS = ["pgn", "csv", "jsonl"] as const;

export function ExportButton({ games }: { games: number }) {
  const { t, language } = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="download" onClick={() => setOpen(true)}>
        {t("web.export.action")}
      </Button>
      {open && (
        <Dialog title={t("web.export.title", { count: games })} onClose={() => setOpen(false)}>
          {FORMATS.map((format) => (
            <a
              key={format}
              className="button button-wide"
              href={apiUrl(withQuery("/export", { format, lang: language }))}
              download
            >
              <Icon name="download" />
              <span>
                {t(`web.export.${format}`)}
                <small>{t(`web.export.${format}_detail`)}</small>
              </span>
            </a>
          ))}
        </Dialog>
      )}
    </>
  );
}
