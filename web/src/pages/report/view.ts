import type { operations } from "../../api/schema";
import type { Scheme } from "../../api/types";
import { readDay, readScope, type Scope, scopeParams } from "../../scope/scope";
import { oneOf, withQuery } from "../../shell/urls";
import { SCHEMES } from "../../text/schemes";

export interface Comparison {
  compare?: "previous";
  compare_from?: string;
  compare_to?: string;
}

/** All that the Report page shows by, and all that its address holds. */
export interface View {
  scope: Scope;
  comparison: Comparison;
  scheme?: Scheme;
  /** The one whose games are open. */
  figure?: string;
}

export type ReportQuery = NonNullable<operations["getReport"]["parameters"]["query"]>;

/** A comparison with the games before needs a period that has some before it. */
const RECENT_GAMES = 100;

export function readView(params: URLSearchParams): View {
  return {
    scope: readScope(params),
    comparison: {
      compare: oneOf(["previous"] as const, params.get("compare")),
      compare_from: readDay(params.get("compare_from")),
      compare_to: readDay(params.get("compare_to")),
    },
    scheme: oneOf(SCHEMES, params.get("scheme")),
    figure: params.get("figure") || undefined,
  };
}

export function viewParams({ scope, comparison, scheme }: View) {
  return { ...scopeParams(scope), ...comparison, scheme };
}

export function viewUrl(view: View): string {
  return withQuery("/report", { ...viewParams(view), figure: view.figure });
}

export function viewQuery({ scope, comparison, scheme }: View): ReportQuery {
  return { ...scope, ...comparison, scheme };
}

export function isComparing({ comparison }: View): boolean {
  return Object.values(comparison).some(Boolean);
}

export function comparedWithPrevious({ scope, scheme }: View, games: number): View {
  const isPeriod = scope.last !== undefined || scope.from !== undefined;
  const last = Math.max(1, Math.min(RECENT_GAMES, Math.floor(games / 2)));
  return { scope: isPeriod ? scope : { ...scope, last }, comparison: { compare: "previous" }, scheme };
}
