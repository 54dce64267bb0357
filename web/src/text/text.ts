import { useMemo } from "react";
import { type IntlShape, useIntl } from "react-intl";
import type { Explanation, Message, Score } from "../api/types";
import type { TextKey } from "./catalogue";
import { englishSan, localSan } from "./notation";

export type Text = ReturnType<typeof makeText>;

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
/** Below this many seconds, tenths matter. */
const TENTHS_BELOW = 10;

/** Everything that turns keys and values into words of one language. */
export function makeText(intl: IntlShape) {
  const pieces = intl.formatMessage({ id: "notation.pieces" satisfies TextKey });
  const san = (english: string) => localSan(pieces, english);

  /** A parameter whose name ends in `_san` holds moves, which get this language's piece letters. */
  function format(id: string, params: Message["params"] = {}): string {
    const values = Object.entries(params).map(([name, value]) => [
      name,
      name.endsWith("_san") ? san(String(value)) : value,
    ]);
    // Catalogues are shared with the command line, where angle brackets are plain text.
    return intl.formatMessage({ id }, Object.fromEntries(values) as Message["params"], { ignoreTag: true });
  }

  /** A message from the server, in its own words if this build's catalogue lacks the key. */
  const message = ({ key, params, text }: Message) => (key in intl.messages ? format(key, params) : text);
  const t = (key: TextKey, params?: Message["params"]) => format(key, params);
  const decimal = (value: number, digits: number, options?: Pick<Intl.NumberFormatOptions, "signDisplay">) =>
    intl.formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits, ...options });
  const signed = (value: number, digits = 0) => decimal(value, digits, { signDisplay: "exceptZero" }).replace("-", "−");

  function duration(seconds: number): string {
    if (seconds < TENTHS_BELOW) return t("web.time.seconds", { seconds: Math.round(seconds * 10) / 10 });
    const whole = Math.round(seconds);
    if (whole < MINUTE) return t("web.time.seconds", { seconds: whole });
    if (whole < HOUR) return t("web.time.minutes", { minutes: Math.floor(whole / MINUTE), seconds: whole % MINUTE });
    return t("web.time.hours", { hours: Math.floor(whole / HOUR), minutes: Math.floor((whole % HOUR) / MINUTE) });
  }

  return {
    t,
    /** For the server, when it is to write text itself. */
    language: new Intl.Locale(intl.locale).language,
    duration,
    message,
    san,
    /** A typed move with English piece letters. */
    englishSan: (typed: string) => englishSan(pieces, typed),
    explanation: ({ sentences }: Explanation) => sentences.map(message).join(" "),
    signed,
    decimal,
    number: (value: number) => intl.formatNumber(value),
    list: (items: string[]) => intl.formatList(items, { type: "unit" }),
    /** Winning chances, from 0 to 100. Only certainty is shown as 0% or 100%. */
    chances(value: number): string {
      const shown = value > 0 && value < 100 ? Math.min(99, Math.max(1, value)) : value;
      return intl.formatNumber(shown / 100, { style: "percent" });
    },
    accuracy: (value: number) =>
      intl.formatNumber(value / 100, { style: "percent", minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    /** A calendar day, which is the same in every time zone. */
    date: (day: string) => intl.formatDate(day, { dateStyle: "medium", timeZone: "UTC" }),
    moment: (time: string) => intl.formatDate(time, { dateStyle: "medium", timeStyle: "short" }),

    score(score: Score): string {
      if ("cp" in score) return signed(score.cp / 100, 1);
      return `${score.mate < 0 ? "−" : "+"}${t("web.score.mate", { moves: Math.abs(score.mate) })}`;
    },

    /** A score without its sign, for the end of the bar that belongs to the side ahead. */
    lead(score: Score): string {
      if ("mate" in score) return t("web.score.mate", { moves: Math.abs(score.mate) });
      const pawns = Math.abs(score.cp) / 100;
      return decimal(pawns, pawns < 10 ? 1 : 0);
    },

    /** As on a chess clock: 0:07.4, 2:58, 1:30:00. */
    clock(seconds: number): string {
      const pad = (value: number) => String(Math.floor(value)).padStart(2, "0");
      if (seconds < TENTHS_BELOW) return `0:0${decimal(Math.floor(seconds * 10) / 10, 1)}`;
      if (seconds < HOUR) return `${Math.floor(seconds / MINUTE)}:${pad(seconds % MINUTE)}`;
      return `${Math.floor(seconds / HOUR)}:${pad((seconds % HOUR) / MINUTE)}:${pad(seconds % MINUTE)}`;
    },

    /** An estimate, no finer than it deserves. */
    timeLeft(seconds: number): string {
      if (seconds < MINUTE) return t("web.time.left_seconds");
      const minutes = Math.round(seconds / MINUTE);
      if (minutes < 90) return t("web.time.left_minutes", { minutes });
      return t("web.time.left_hours", { hours: Math.round((2 * seconds) / HOUR) / 2 });
    },

    /** A PGN time control as players say it ("3+2"), or null if it has no short form. */
    timeControl(control: string): string | null {
      const live = /^(\d+)(?:\+(\d+))?$/.exec(control);
      if (live) return `${intl.formatNumber(Number(live[1]) / MINUTE, { maximumFractionDigits: 2 })}+${live[2] ?? 0}`;
      const days = Number(/^1\/(\d+)$/.exec(control)?.[1]) / DAY;
      return Number.isInteger(days) ? t("web.time.days", { days }) : null;
    },
  };
}

export function useText(): Text {
  const intl = useIntl();
  return useMemo(() => makeText(intl), [intl]);
}
