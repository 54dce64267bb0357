import type { Color } from "../../api/types";
import { readScope, type Scope, scopeParams } from "../../scope/scope";
import { withQuery } from "../../shell/urls";
import { useQueryParams } from "../../shell/useQueryParams";
import { writeLine } from "./lines";

export type Part = "tree" | "errors" | "lessons" | "table" | "traps";

export function useScope(): Scope {
  return readScope(useQueryParams());
}

export function partUrl(part: Part, scope: Scope): string {
  return withQuery(part === "tree" ? "/openings" : `/openings/${part}`, scopeParams(scope));
}

export function treeUrl(scope: Scope, color: Color, line: { uci: string }[]): string {
  return withQuery("/openings", { ...scopeParams(scope), color, line: writeLine(line) });
}

export function trapUrl(id: string, scope: Scope, position?: number): string {
  return withQuery(`/openings/traps/${encodeURIComponent(id)}`, { ...scopeParams(scope), position });
}

export function lessonUrl(id: string, scope: Scope): string {
  return withQuery(`/openings/lessons/${encodeURIComponent(id)}`, scopeParams(scope));
}

export function drillUrl(id: string, scope: Scope): string {
  return withQuery(`/openings/drill/${encodeURIComponent(id)}`, scopeParams(scope));
}

export function trapDrillUrl(id: string, task: "defend" | "punish", position: number, scope: Scope): string {
  return drillUrl([id, task, ...(position > 0 ? [position] : [])].join("-"), scope);
}
