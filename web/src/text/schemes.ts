import type { Scheme } from "../api/types";
import type { Option } from "../ui/fields";
import type { Text } from "./text";

export const SCHEMES = ["standard", "lichess", "wpl", "pawns"] as const;

export function schemeOptions({ t }: Text): Option<Scheme>[] {
  return SCHEMES.map((value) => ({ value, label: t(`web.scheme.${value}`) }));
}
