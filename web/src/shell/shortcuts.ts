import { type RefObject, useEffect, useLayoutEffect, useRef } from "react";
import type { TextKey } from "../text/catalogue";
import { usePreferences } from "./preferences";

export interface Shortcut {
  /** As in `KeyboardEvent.key`. */
  key: string;
  name: TextKey;
  /** Absent while the shortcut has nothing to do; it is still listed. */
  run?: () => void;
}

const mounted = new Set<RefObject<Shortcut[]>>();

export function currentShortcuts(): Shortcut[] {
  return [...mounted].flatMap((shortcuts) => shortcuts.current);
}

function isMeantForAControl(event: KeyboardEvent): boolean {
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return true;
  if (document.querySelector("dialog[open]")) return true;
  return event.target instanceof Element && event.target.matches("input:not([type=checkbox]), select, textarea");
}

/** Binds keys for as long as the component is on the page, and lists them under `?`. */
export function useShortcuts(shortcuts: Shortcut[]): void {
  const { letterKeys } = usePreferences();
  const latest = useRef(shortcuts);
  useLayoutEffect(() => {
    latest.current = shortcuts;
  });

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (isMeantForAControl(event) || (event.key.length === 1 && !letterKeys)) return;
      const run = latest.current.find(({ key }) => key === event.key)?.run;
      if (!run) return;
      event.preventDefault();
      run();
    }
    mounted.add(latest);
    document.addEventListener("keydown", onKeyDown);
    return () => {
      mounted.delete(latest);
      document.removeEventListener("keydown", onKeyDown);
    };
  }, [letterKeys]);
}
