import { useEffect, useState } from "react";

const SETTLE_MS = 200;

/** Follows `value` once it has stopped changing, as when someone pauses in typing. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
