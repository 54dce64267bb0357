import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { useIntl } from "react-intl";
import { api, apiUrl, byId, send } from "../../api/client";
import { facts } from "../../text/games";
import { useText } from "../../text/text";
import { Button, IconButton } from "../../ui/Button";
import { FormDialog } from "../../ui/FormDialog";
import { ErrorNotice, Notice } from "../../ui/Notice";
import { Busy } from "../../ui/states";
import { changeMail, type Mailing, type MailStatus, type Subscription } from "./queries";
import { SubscriptionDialog } from "./SubscriptionDialog";
import { hourName, weekdayName } from "./times";

function Plan({ status, subscription }: { status: MailStatus; subscription: Subscription }) {
  const text = useText();
  const { t } = text;
  const { locale } = useIntl();
  const { address, days, hour, time_zone: zone, drills } = subscription;
  const next = status.next && (status.due ? t("web.mail.due") : t("web.mail.next", { day: text.date(status.next) }));
  return (
    <>
      <p className="soft small wrapped">
        {facts(
          address,
          t("web.mail.size", { count: drills }),
          days === "daily" ? t("web.mail.daily") : t("web.mail.weekly", { day: weekdayName(locale, days) }),
          `${hourName(locale, hour)} (${zone.replaceAll("_", " ")})`,
        )}
      </p>
      <p className="small" role="status">
        {next ?? t("web.mail.is_off")}
      </p>
    </>
  );
}

function LastMail({ mailing }: { mailing: Mailing }) {
  const text = useText();
  const words = text.t("web.mail.last", { time: text.moment(mailing.at), outcome: text.message(mailing.outcome) });
  if (mailing.delivery === "failed" || mailing.delivery === "unconfirmed") return <Notice>{words}</Notice>;
  return (
    <p className="small wrapped" role="status">
      {words}
    </p>
  );
}

/** `canSend` is false while the mail server's settings are incomplete. */
export function MailCard({ status, canSend }: { status: MailStatus; canSend: boolean }) {
  const { t, language } = useText();
  const { player, name, subscription, last } = status;
  const titleId = useId();
  const [dialog, setDialog] = useState<"change" | "forget">();
  const close = () => setDialog(undefined);
  const switching = useMutation({ mutationFn: (on: boolean) => changeMail(player, { on }) });
  const sending = useMutation({
    mutationFn: (what: "test" | "send") => send(api.POST(`/players/{id}/mail/${what}`, byId(player))),
  });
  const sender = (what: "test" | "send") => (
    <Button
      disabled={!canSend}
      aria-disabled={sending.isPending}
      onClick={() => !sending.isPending && sending.mutate(what)}
    >
      {t(`web.mail.${what}`)}
    </Button>
  );
  const preview = (
    <a
      className="button"
      href={apiUrl(`/players/${player}/mail/preview?lang=${subscription?.language ?? language}`)}
      target="_blank"
      rel="noreferrer"
    >
      {t("web.mail.preview")}
    </a>
  );

  return (
    <section className="player" aria-labelledby={titleId}>
      <div className="player-line">
        <div>
          <h3 id={titleId}>{t("web.mail.dialog", { name })}</h3>
          {subscription ? (
            <Plan status={status} subscription={subscription} />
          ) : (
            <p className="soft small">{t("web.mail.none")}</p>
          )}
        </div>
        <div className="row">
          <Button onClick={() => setDialog("change")}>{t(subscription ? "web.mail.change" : "web.mail.set_up")}</Button>
          {subscription ? (
            <>
              <Button onClick={() => switching.mutate(!subscription.on)}>
                {t(subscription.on ? "web.mail.switch_off" : "web.mail.switch_on")}
              </Button>
              <IconButton icon="remove" label={t("web.mail.forget")} onClick={() => setDialog("forget")} />
            </>
          ) : (
            preview
          )}
        </div>
      </div>
      {subscription && (
        <div className="stack">
          <div className="row">
            {preview}
            {sender("test")}
            {sender("send")}
          </div>
          {sending.isPending ? <Busy>{t("web.mail.sending")}</Busy> : last && <LastMail mailing={last} />}
          <ErrorNotice error={sending.error ?? switching.error} />
        </div>
      )}
      {dialog === "change" && <SubscriptionDialog status={status} onClose={close} />}
      {dialog === "forget" && (
        <FormDialog
          title={t("web.mail.forget")}
          confirm={t("web.settings.forget")}
          tone="danger"
          action={() => send(api.DELETE("/players/{id}/mail", byId(player)))}
          onClose={close}
        >
          <p>{t("web.mail.forget_body", { name })}</p>
        </FormDialog>
      )}
    </section>
  );
}
