import "./practice.css";
import { usePlayers } from "../../api/queries";
import { playerOptions } from "../../players/options";
import { motifName } from "../../text/moves";
import { useText } from "../../text/text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, type Option, Select } from "../../ui/fields";
import { TypedFilter } from "../../ui/TypedFilter";
import { COLORS, TIME_CLASSES } from "../games/view";
import { CAUSES, countFilters, DRILLS, type Filters, LEVELS, MOTIFS, PHASES, withoutFilters } from "./filters";

interface Props {
  filters: Filters;
  onChange: (filters: Filters) => void;
}

interface ChoiceProps<Value extends string> {
  label: string;
  values: readonly Value[];
  name: (value: Value) => string;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

/** One of the values, or all of them. */
function Choice<Value extends string>({ label, values, name, value, onChange }: ChoiceProps<Value>) {
  const options: Option<Value | "">[] = [
    { value: "", label: useText().t("web.filter.all") },
    ...values.map((each) => ({ value: each, label: name(each) })),
  ];
  return (
    <Select label={label} value={value ?? ""} options={options} onChange={(chosen) => onChange(chosen || undefined)} />
  );
}

function GameFields({ filters, onChange }: Props) {
  const text = useText();
  const { t } = text;
  const { scope } = filters;
  const narrow = (change: Filters["scope"]) => onChange({ ...filters, scope: { ...scope, ...change } });
  return (
    <>
      <Choice
        label={t("web.practice.cause")}
        values={CAUSES}
        name={(cause) => text.message({ key: `cause.${cause}`, params: {}, text: cause })}
        value={filters.cause}
        onChange={(cause) => onChange({ ...filters, cause })}
      />
      <Choice
        label={t("web.practice.phase")}
        values={PHASES}
        name={(phase) => t(`phase.${phase}`)}
        value={filters.phase}
        onChange={(phase) => onChange({ ...filters, phase })}
      />
      <Choice
        label={t("web.filter.color")}
        values={COLORS}
        name={(color) => t(`color.${color}`)}
        value={scope.color}
        onChange={(color) => narrow({ color })}
      />
      <Choice
        label={t("web.filter.time_class")}
        values={TIME_CLASSES}
        name={(speed) => t(`time_class.${speed}`)}
        value={scope.time_class}
        onChange={(speed) => narrow({ time_class: speed })}
      />
      <TypedFilter
        type="search"
        label={t("web.filter.opening")}
        value={filters.opening}
        onChange={(opening) => onChange({ ...filters, opening })}
      />
      {(["from", "to"] as const).map((end) => (
        <TypedFilter
          key={end}
          type="date"
          label={t(`web.filter.${end}`)}
          value={scope[end]}
          onChange={(day) => narrow({ [end]: day })}
        />
      ))}
      {filters.drill !== "safety" &&
        (["starred", "retired"] as const).map((mark) => (
          <Checkbox
            key={mark}
            label={t(`web.practice.${mark}`)}
            checked={filters[mark] ?? false}
            onChange={(checked) => onChange({ ...filters, [mark]: checked || undefined })}
          />
        ))}
    </>
  );
}

export function FilterDialog({ filters, onChange, onClose }: Props & { onClose: () => void }) {
  const text = useText();
  const { t } = text;
  const players = usePlayers();
  return (
    <Dialog title={t("web.practice.title")} onClose={onClose}>
      <div className="practice-fields">
        {players[0] && players.length > 1 && (
          <Select
            label={t("web.players.player")}
            value={filters.scope.player ?? players[0].id}
            options={playerOptions(players)}
            onChange={(player) => onChange({ ...filters, scope: { ...filters.scope, player, account: undefined } })}
          />
        )}
        <Select
          label={t("web.practice.drill")}
          value={filters.drill}
          options={DRILLS.map((value) => ({ value, label: t(`web.drill.${value}`) }))}
          onChange={(drill) => onChange({ ...filters, drill })}
        />
        <Choice
          label={t("web.practice.motif")}
          values={MOTIFS}
          name={(motif) => motifName(text, motif)}
          value={filters.motif}
          onChange={(motif) => onChange({ ...filters, motif })}
        />
        <Choice
          label={t("web.practice.difficulty")}
          values={LEVELS}
          name={(level) => t(`web.level.${level}`)}
          value={filters.difficulty}
          onChange={(difficulty) => onChange({ ...filters, difficulty })}
        />
        {filters.drill !== "fresh" && <GameFields filters={filters} onChange={onChange} />}
      </div>
      <div className="dialog-actions">
        {countFilters(filters) > 0 && (
          <Button onClick={() => onChange(withoutFilters(filters))}>{t("web.filter.clear")}</Button>
        )}
        <Button tone="primary" onClick={onClose}>
          {t("web.practice.go")}
        </Button>
      </div>
    </Dialog>
  );
}
