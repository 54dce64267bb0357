import "./scope.css";
import { type ReactNode, useId, useState } from "react";
import { usePlayers } from "../api/queries";
import { COLORS, TIME_CLASSES } from "../pages/games/view";
import { NamePicker } from "../players/NamePicker";
import { playerOptions } from "../players/options";
import { facts } from "../text/games";
import { useText } from "../text/text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { type Option, Select } from "../ui/fields";
import { TypedFilter } from "../ui/TypedFilter";
import { countScopeFilters, readRating, type Scope, unfiltered } from "./scope";

interface Props {
  scope: Scope;
  onChange: (scope: Scope) => void;
  /** For a page that chooses the colour itself. */
  withoutColor?: boolean;
  /** More fields of the page's own. */
  children?: ReactNode;
}

const LAST_GAMES = [10, 25, 50, 100, 200, 500, 1000];
const SCOUTED = "name";
const SOMEONE_ELSE = "other";

function PersonSelect({ scope, onChange }: Props) {
  const { t } = useText();
  const players = usePlayers();
  const [picking, setPicking] = useState(false);
  const show = (person: Scope) =>
    onChange({ ...scope, player: undefined, name: undefined, account: undefined, ...person });
  const options = [
    ...(players.length === 0 && !scope.name ? [{ value: "", label: "" }] : playerOptions(players)),
    ...(scope.name ? [{ value: SCOUTED, label: scope.name }] : []),
    { value: SOMEONE_ELSE, label: t("web.scope.someone_else") },
  ];
  return (
    <>
      <Select
        label={t("web.filter.player")}
        value={scope.name ? SCOUTED : (scope.player ?? players[0]?.id ?? "")}
        options={options}
        onChange={(player) => (player === SOMEONE_ELSE ? setPicking(true) : show({ player }))}
      />
      {picking && (
        <Dialog title={t("web.scope.scout")} onClose={() => setPicking(false)}>
          <NamePicker
            onChoose={(name) => {
              setPicking(false);
              show({ name });
            }}
          />
        </Dialog>
      )}
    </>
  );
}

export function ScopeFields({ scope, onChange, withoutColor, children }: Props) {
  const { t } = useText();
  const players = usePlayers();
  const owner = scope.name ? undefined : players.find(({ id }) => id === (scope.player ?? id));
  const accounts = (owner?.accounts ?? []).map(({ id, site, username }) => ({
    value: id,
    label: facts(username, t(`site.${site}`)),
  }));
  const choice = <Name extends keyof Scope>(
    name: Name,
    options: Option<string>[],
    read?: (text: string) => unknown,
  ) => ({
    value: String(scope[name] ?? ""),
    options: [{ value: "", label: t("web.filter.all") }, ...options],
    onChange: (value: string) => onChange({ ...scope, [name]: value ? (read?.(value) ?? value) : undefined }),
  });
  const counts = [...new Set([...LAST_GAMES, ...(scope.last ? [scope.last] : [])])].sort((one, other) => one - other);
  const last = counts.map((count) => ({ value: String(count), label: t("web.scope.last", { count }) }));
  const speeds = TIME_CLASSES.map((value) => ({ value, label: t(`time_class.${value}`) }));
  const colors = COLORS.map((value) => ({ value, label: t(`color.${value}`) }));
  const rated = [
    { value: "true", label: t("web.scope.rated") },
    { value: "false", label: t("web.scope.casual") },
  ];

  return (
    <div className="scope-fields">
      <PersonSelect scope={scope} onChange={onChange} />
      {accounts.length > 0 && <Select label={t("web.filter.account")} {...choice("account", accounts)} />}
      <Select label={t("web.scope.games")} {...choice("last", last, Number)} />
      <Select label={t("web.filter.time_class")} {...choice("time_class", speeds)} />
      {!withoutColor && <Select label={t("web.filter.color")} {...choice("color", colors)} />}
      <Select label={t("web.scope.kind")} {...choice("rated", rated, (value) => value === "true")} />
      {(["from", "to"] as const).map((name) => (
        <TypedFilter
          key={name}
          type="date"
          label={t(`web.filter.${name}`)}
          value={scope[name]}
          onChange={(day) => onChange({ ...scope, [name]: day })}
        />
      ))}
      {(["min_rating", "max_rating"] as const).map((name) => (
        <TypedFilter
          key={name}
          type="number"
          label={t(`web.scope.${name}`)}
          value={scope[name]?.toString()}
          onChange={(rating) => onChange({ ...scope, [name]: readRating(rating) })}
        />
      ))}
      {children}
    </div>
  );
}

/** A button that unfolds the fields. In a wrapping flex row, they take a line of their own at its end. */
export function ScopeFilter(props: Props) {
  const { t } = useText();
  const [open, setOpen] = useState(false);
  const id = useId();
  const count = countScopeFilters(props.withoutColor ? { ...props.scope, color: undefined } : props.scope);
  return (
    <>
      <Button icon="filter" aria-expanded={open} aria-controls={id} onClick={() => setOpen(!open)}>
        {t("web.filter.toggle", { count })}
      </Button>
      <search id={id} className="scope-filter" hidden={!open}>
        <ScopeFields {...props} />
        {count > 0 && <Button onClick={() => props.onChange(unfiltered(props.scope))}>{t("web.filter.clear")}</Button>}
      </search>
    </>
  );
}
