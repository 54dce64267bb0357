import type { components } from "../../api/schema";

type Schemas = components["schemas"];

export type Branch = Schemas["OpeningBranch"];
export type Drill = Schemas["OpeningDrill"];
export type DrillResult = Schemas["DrillResult"];
export type OpeningError = Schemas["OpeningError"];
export type OpeningRow = Schemas["OpeningRow"];
export type RepeatedError = Schemas["RepeatedError"];
export type Results = Schemas["OpeningResults"];
export type TrapOutcome = Schemas["TrapOutcome"];
export type TrapRecord = Schemas["TrapRecord"];
export type TrapStory = Schemas["TrapStory"];
export type Tree = Schemas["OpeningTree"];
