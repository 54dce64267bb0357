import { useSyncExternalStore } from "react";

let loggedOut = false;
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setLoggedOut(value: boolean): void {
  loggedOut = value;
  for (const listener of listeners) listener();
}

/** Whether the server has asked for its password. */
export function useLoggedOut(): boolean {
  return useSyncExternalStore(subscribe, () => loggedOut);
}
