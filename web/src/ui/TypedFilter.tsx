import { useEffect, useEffectEvent, useState } from "react";
import { TextField } from "./fields";
import { useSettled } from "./useSettled";

interface Props {
  type: "search" | "date" | "number";
  label: string;
  placeholder?: string;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

/** Keeps a date field from taking a year of six digits. */
const LAST_DAY = "9999-12-31";

/** A filter that applies once typing pauses, and follows the address when that changes from elsewhere. */
export function TypedFilter({ value = "", onChange, ...field }: Props) {
  const [typed, setTyped] = useState(value);
  const [known, setKnown] = useState(value);
  if (value !== known) {
    setKnown(value);
    setTyped(value);
  }

  const settled = useSettled(typed);
  const apply = useEffectEvent((text: string) => {
    if (text !== value) onChange(text || undefined);
  });
  useEffect(() => apply(settled), [settled]);

  return <TextField {...field} max={field.type === "date" ? LAST_DAY : undefined} value={typed} onChange={setTyped} />;
}
