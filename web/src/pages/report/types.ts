import type { components } from "../../api/schema";

type Schemas = components["schemas"];

export type Card = Schemas["ReportCard"];
export type Drill = Schemas["ReportDrill"];
export type Example = Schemas["Example"];
export type Figure = Schemas["Figure"];
export type Habit = Schemas["Habit"];
export type Leak = Schemas["Leak"];
export type Part = Schemas["EvidencePart"];
export type Report = Schemas["Report"];
export type Row = Schemas["ReportRow"];
export type Table = Schemas["ReportTable"];
