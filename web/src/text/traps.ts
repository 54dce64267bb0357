import type { Text } from "./text";

export function trapName(text: Text, id: string): string {
  return text.message({ key: `trap.${id}.name`, params: {}, text: id });
}

export function trapTip(text: Text, id: string): string {
  return text.message({ key: `trap.${id}.tip`, params: {}, text: "" });
}

export function outcomeName(text: Text, outcome: string): string {
  return text.message({ key: `trap_outcome.${outcome}`, params: {}, text: outcome });
}
