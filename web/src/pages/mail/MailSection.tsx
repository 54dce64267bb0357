import "./mail.css";
import { useText } from "../../text/text";
import { ErrorNotice, Notice } from "../../ui/Notice";
import { Section } from "../../ui/Section";
import { SettingsForm, useSettings } from "../settings/SettingsForm";
import { MailCard } from "./MailCard";
import { useMail } from "./queries";

export default function MailSection() {
  const text = useText();
  const { t } = text;
  const { data: mail, error, refetch } = useMail();
  const settings = useSettings().data;
  const isWanted = settings?.smtp_url?.set || mail?.players.some(({ subscription }) => subscription?.on);
  return (
    <Section title={t("web.mail.title")} about={t("web.mail.about")}>
      <ErrorNotice error={error} onRetry={refetch} />
      {mail?.players.map((status) => (
        <MailCard key={status.player} status={status} canSend={!mail.problem} />
      ))}
      {isWanted && mail?.problem && <Notice>{text.message(mail.problem)}</Notice>}
      <h3 className="mail-server">{t("web.mail.server")}</h3>
      <p className="soft small">{t("web.mail.server_about")}</p>
      <SettingsForm
        fields={[
          { name: "smtp_url", label: t("web.mail.smtp_url"), example: "smtp://mail.example.org:587" },
          { name: "smtp_user", label: t("web.mail.smtp_user") },
          { name: "smtp_password", label: t("web.mail.smtp_password") },
          { name: "mail_from", label: t("web.mail.from"), example: "takeback@example.org" },
          { name: "public_url", label: t("web.mail.public_url"), example: document.baseURI.replace(/\/$/, "") },
        ]}
      />
      {isWanted && mail && settings && !settings.public_url?.set && (
        <p className="soft small">{t("web.mail.local_links", { url: mail.links })}</p>
      )}
    </Section>
  );
}
