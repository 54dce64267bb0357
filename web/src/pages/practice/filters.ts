import type { PracticeQuery } from "../../api/types";
import { countScopeFilters, readScope, type Scope, scopeParams } from "../../scope/scope";
import { oneOf, practiceUrl } from "../../shell/urls";

export const DRILLS = ["mistakes", "punish", "safety", "fresh"] as const;
export const PHASES = ["opening", "middlegame", "endgame"] as const;
export const LEVELS = ["easy", "medium", "hard"] as const;

export const MOTIFS = [
  "hangingPiece",
  "fork",
  "pin",
  "relativePin",
  "skewer",
  "discoveredAttack",
  "doubleCheck",
  "trappedPiece",
  "capturingDefender",
  "deflection",
  "attraction",
  "interference",
  "xRayAttack",
  "intermezzo",
  "clearance",
  "sacrifice",
  "promotion",
  "advancedPawn",
  "mateIn1",
  "mateIn2",
  "mateIn3",
  "mateIn4",
  "mateIn5",
  "backRankMate",
  "smotheredMate",
] as const;

export const CAUSES = [
  "missed_mate",
  "allowed_mate",
  "hung_piece",
  "removed_guard",
  "ignored_threat",
  "bad_capture",
  "allowed_tactic",
  "missed_tactic",
  "spoiled_endgame",
  "positional",
] as const;

/** All that free practice chooses by, and all that its address holds. */
export interface Filters extends Pick<PracticeQuery, "phase" | "motif" | "cause" | "difficulty" | "opening"> {
  drill: (typeof DRILLS)[number];
  scope: Omit<Scope, "name">;
  starred?: true;
  retired?: true;
}

/** Those that the drill would not heed are dropped, so that none is shown as if it did. */
export function readFilters(params: URLSearchParams): Filters {
  const drill = oneOf(DRILLS, params.get("drill")) ?? "mistakes";
  const { name: _scouted, ...scope } = readScope(params);
  const flag = (name: string) => (drill !== "safety" && params.get(name) === "true") || undefined;
  const common = {
    drill,
    motif: oneOf(MOTIFS, params.get("motif")),
    difficulty: oneOf(LEVELS, params.get("difficulty")),
  };
  if (drill === "fresh") return { ...common, scope: { player: scope.player } };
  return {
    ...common,
    scope,
    phase: oneOf(PHASES, params.get("phase")),
    cause: oneOf(CAUSES, params.get("cause")),
    opening: params.get("opening") || undefined,
    starred: flag("starred"),
    retired: flag("retired"),
  };
}

export function filtersUrl({ drill, scope, starred, retired, ...rest }: Filters): string {
  return practiceUrl({
    drill: drill === "mistakes" ? undefined : drill,
    ...rest,
    starred: starred && "true",
    retired: retired && "true",
    ...scopeParams(scope),
  });
}

export function filtersQuery({ scope, ...rest }: Filters): PracticeQuery {
  return { ...scope, ...rest };
}

export function countFilters({ drill: _drill, scope, ...rest }: Filters): number {
  return countScopeFilters(scope) + Object.values(rest).filter(Boolean).length;
}

export function withoutFilters({ drill, scope }: Filters): Filters {
  return { drill, scope: { player: scope.player } };
}
