import type { Color, TimeClass } from "../api/types";
import { COLORS, TIME_CLASSES } from "../pages/games/view";
import { oneOf, positiveInteger } from "../shell/urls";

/** Which of one person's games a page is about. The fields are the API's parameters, and those of the address. */
export interface Scope {
  player?: string;
  name?: string;
  account?: string;
  from?: string;
  to?: string;
  time_class?: TimeClass;
  color?: Color;
  rated?: boolean;
  min_rating?: number;
  max_rating?: number;
  last?: number;
}

export function readDay(value: string | null): string | undefined {
  return value?.match(/^\d{4}-\d\d-\d\d$/)?.[0];
}

export function readRating(value: string | null | undefined): number | undefined {
  return positiveInteger(value?.match(/^\d{1,4}$/)?.[0] ?? null);
}

export function readScope(params: URLSearchParams): Scope {
  const rated = oneOf(["true", "false"], params.get("rated"));
  return {
    player: params.get("player") || undefined,
    name: params.get("name") || undefined,
    account: params.get("account") || undefined,
    from: readDay(params.get("from")),
    to: readDay(params.get("to")),
    time_class: oneOf(TIME_CLASSES, params.get("time_class")),
    color: oneOf(COLORS, params.get("color")),
    rated: rated && rated === "true",
    min_rating: readRating(params.get("min_rating")),
    max_rating: readRating(params.get("max_rating")),
    last: positiveInteger(params.get("last")),
  };
}

/** For `withQuery`. */
export function scopeParams(scope: Scope) {
  return { ...scope, rated: scope.rated?.toString() };
}

/** The same person, with all their games. */
export function unfiltered({ player, name }: Scope): Scope {
  return { player, name };
}

export function countScopeFilters({ player: _player, name: _name, ...filters }: Scope): number {
  return Object.values(filters).filter((value) => value !== undefined).length;
}
