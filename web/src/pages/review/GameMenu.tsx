import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { api, byId, send } from "../../api/client";
import type { Review } from "../../api/types";
import { gameTitle } from "../../text/games";
import { useText } from "../../text/text";
import { Button, IconButton } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import { FormDialog } from "../../ui/FormDialog";
import { Icon } from "../../ui/Icon";
import { ErrorNotice } from "../../ui/Notice";
import { RemovalSummary } from "../../ui/RemovalSummary";

const WIDE = "button button-wide";

function CopyButton({ name, content }: { name: string; content: string | undefined }) {
  const { t } = useText();
  const [outcome, setOutcome] = useState<"copied" | "copy_failed">();
  const copy = async () => setOutcome((await copyText(content ?? "")) ? "copied" : "copy_failed");
  return (
    <Button className={WIDE} icon={outcome === "copied" ? "check" : "copy"} disabled={!content} onClick={copy}>
      {name}
      <span className="soft small" aria-live="polite">
        {outcome && t(`web.action.${outcome}`)}
      </span>
    </Button>
  );
}

function CopyPgn({ review: { id, scheme } }: { review: Review }) {
  const { t, language: lang } = useText();
  // Fetched ahead, since a browser lets a page copy only at the moment of a click.
  const pgn = useQuery({
    queryKey: ["pgn", id, scheme, lang],
    queryFn: () =>
      send(api.GET("/games/{id}/pgn", { params: { path: { id }, query: { scheme, lang } }, parseAs: "text" })),
    gcTime: 0,
  });
  return (
    <>
      <CopyButton name={t("web.review.copy_pgn")} content={pgn.data} />
      <ErrorNotice error={pgn.error} />
    </>
  );
}

function RemoveGame({ review, onClose }: { review: Review; onClose: () => void }) {
  const text = useText();
  const [, navigate] = useLocation();
  const preview = useQuery({
    queryKey: ["game-removal", review.id],
    queryFn: () => send(api.GET("/games/{id}/removal", byId(review.id))),
    gcTime: 0,
  });
  return (
    <FormDialog
      title={text.t("web.review.remove_title")}
      confirm={text.t("web.review.remove")}
      tone="danger"
      disabled={!preview.data}
      action={async () => {
        await send(api.DELETE("/games/{id}", byId(review.id)));
        navigate("/games", { replace: true });
      }}
      onClose={onClose}
    >
      <p>
        <strong>{gameTitle(text, review)}</strong>
      </p>
      <RemovalSummary preview={preview} />
    </FormDialog>
  );
}

export function GameMenu({
  review,
  fen,
  onDeepen,
}: {
  review: Review;
  fen: string;
  onDeepen: (() => void) | undefined;
}) {
  const { t } = useText();
  const [open, setOpen] = useState<"menu" | "remove">();
  const close = () => setOpen(undefined);
  // The address comes from an imported file, so it may be anything.
  const original = review.url?.match(/^https?:\/\/.+/i)?.[0];

  return (
    <>
      <IconButton icon="more" label={t("web.review.more")} aria-haspopup="dialog" onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={t("web.review.menu_title")} onClose={close}>
          {onDeepen && (
            <Button
              className={WIDE}
              icon="deeper"
              onClick={() => {
                onDeepen();
                close();
              }}
            >
              <span>
                {t("web.review.deepen")}
                <small>{t("web.review.deepen_detail")}</small>
              </span>
            </Button>
          )}
          <CopyButton name={t("web.review.copy_fen")} content={fen} />
          <CopyPgn review={review} />
          {original && (
            <a className={WIDE} href={original} target="_blank" rel="noreferrer">
              <Icon name="external" />
              {t("web.review.original", { site: review.site ?? "other" })}
            </a>
          )}
          <Button className={WIDE} icon="remove" tone="danger" onClick={() => setOpen("remove")}>
            {t("web.review.remove")}
          </Button>
        </Dialog>
      )}
      {open === "remove" && <RemoveGame review={review} onClose={close} />}
    </>
  );
}
