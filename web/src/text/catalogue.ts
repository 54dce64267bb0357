import type common from "../../../locales/en/common.json";
import type web from "../../../locales/en/web.json";

/** The keys that the app writes itself. The server's keys arrive at run time. */
export type TextKey = keyof typeof web | keyof typeof common;

const files = import.meta.glob<Record<string, string>>("../../../locales/en/*.json", {
  eager: true,
  import: "default",
});

export const LOCALE = "en";
export const catalogue: Record<string, string> = Object.assign({}, ...Object.values(files));
