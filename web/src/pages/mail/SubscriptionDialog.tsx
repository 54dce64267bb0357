import { useState } from "react";
import { useIntl } from "react-intl";
import { LANGUAGES } from "../../text/catalogue";
import { ownName } from "../../text/language";
import { useText } from "../../text/text";
import { FormDialog } from "../../ui/FormDialog";
import { Select, TextField } from "../../ui/fields";
import { changeMail, type MailStatus, type Subscription } from "./queries";
import { hourName, WEEKDAYS, weekdayName } from "./times";

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const SIZES = [1, 2, 3, 4, 5];

function firstSubscription(language: string): Subscription {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return { on: true, address: "", language, days: "daily", hour: 7, time_zone: zone, drills: 3 };
}

export function SubscriptionDialog({ status, onClose }: { status: MailStatus; onClose: () => void }) {
  const { t, language, number } = useText();
  const { locale } = useIntl();
  const [draft, setDraft] = useState(status.subscription ?? firstSubscription(language));
  const change = (part: Partial<Subscription>) => setDraft({ ...draft, ...part });
  const zones = [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC", draft.time_zone])];
  return (
    <FormDialog
      title={t("web.mail.dialog", { name: status.name })}
      confirm={t("web.settings.save")}
      disabled={!draft.address.trim()}
      action={() => changeMail(status.player, draft)}
      onClose={onClose}
    >
      <TextField
        label={t("web.mail.address")}
        inputMode="email"
        autoComplete="email"
        value={draft.address}
        onChange={(address) => change({ address })}
      />
      <div className="mail-choices">
        <Select<Subscription["days"]>
          label={t("web.mail.days")}
          value={draft.days}
          options={[
            { value: "daily", label: t("web.mail.daily") },
            ...WEEKDAYS.map((value) => ({ value, label: t("web.mail.weekly", { day: weekdayName(locale, value) }) })),
          ]}
          onChange={(days) => change({ days })}
        />
        <Select
          label={t("web.mail.hour")}
          value={String(draft.hour)}
          options={HOURS.map((hour) => ({ value: String(hour), label: hourName(locale, hour) }))}
          onChange={(hour) => change({ hour: Number(hour) })}
        />
        <Select
          label={t("web.mail.drills")}
          value={String(draft.drills)}
          options={SIZES.map((size) => ({ value: String(size), label: number(size) }))}
          onChange={(size) => change({ drills: Number(size) })}
        />
        <Select
          label={t("web.settings.language")}
          value={draft.language}
          options={LANGUAGES.map((value) => ({ value, label: ownName(value) }))}
          onChange={(value) => change({ language: value })}
        />
      </div>
      <Select
        label={t("web.mail.time_zone")}
        value={draft.time_zone}
        options={zones.map((value) => ({ value, label: value.replaceAll("_", " ") }))}
        onChange={(zone) => change({ time_zone: zone })}
      />
    </FormDialog>
  );
}
