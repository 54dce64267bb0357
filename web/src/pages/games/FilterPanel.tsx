import { usePlayers } from "../../api/queries";
import { playerOptions } from "../../players/options";
import { facts } from "../../text/games";
import { useText } from "../../text/text";
import { type Option, Segmented, Select } from "../../ui/fields";
import { TypedFilter } from "../../ui/TypedFilter";
import { COLORS, type Filters, RESULTS, TIME_CLASSES } from "./view";

export function FilterPanel({ filters, onChange }: { filters: Filters; onChange: (change: Filters) => void }) {
  const { t } = useText();
  const players = usePlayers();
  const accounts = players
    .filter(({ id }) => filters.player === undefined || id === filters.player)
    .flatMap((player) => player.accounts)
    .map(({ id, site, username }) => ({ value: id, label: facts(username, t(`site.${site}`)) }));

  const typed = (name: "opening" | "opponent" | "from" | "to") => ({
    label: t(`web.filter.${name}`),
    value: filters[name],
    onChange: (value: string | undefined) => onChange({ [name]: value }),
  });
  const choice = (name: "player" | "account" | "time_class" | "color" | "result", options: Option<string>[]) => ({
    label: t(`web.filter.${name}`),
    value: filters[name] ?? "",
    options: [{ value: "", label: t("web.filter.all") }, ...options],
    onChange: (value: string) =>
      onChange({ ...(name === "player" && { account: undefined }), [name]: value || undefined }),
  });

  const results = RESULTS.map((value) => ({ value, label: t(`web.result.${value}`) }));
  const colors = COLORS.map((value) => ({ value, label: t(`color.${value}`) }));
  const timeClasses = TIME_CLASSES.map((value) => ({ value, label: t(`time_class.${value}`) }));

  return (
    <>
      {players.length > 1 && <Select {...choice("player", playerOptions(players))} />}
      {accounts.length > 0 && <Select {...choice("account", accounts)} />}
      <Segmented {...choice("result", results)} />
      <Segmented {...choice("color", colors)} />
      <Select {...choice("time_class", timeClasses)} />
      <TypedFilter type="search" placeholder={t("web.filter.opening_hint")} {...typed("opening")} />
      <TypedFilter type="search" {...typed("opponent")} />
      <div className="filter-dates">
        <TypedFilter type="date" {...typed("from")} />
        <TypedFilter type="date" {...typed("to")} />
      </div>
    </>
  );
}
