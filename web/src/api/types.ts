import type { components, operations } from "./schema";

type Schemas = components["schemas"];

export type Access = Schemas["Access"];
export type Account = Schemas["Account"];
export type Calculation = Schemas["Calculation"];
export type Color = Schemas["Color"];
export type DailyStep = Schemas["DailyStep"];
export type Debrief = Schemas["Debrief"];
export type Exercise = Schemas["Exercise"];
export type Explanation = Schemas["Explanation"];
export type GameSummary = Schemas["GameSummary"];
export type Hint = Schemas["Hint"];
export type ImportReport = Schemas["ImportReport"];
export type Label = Schemas["Label"];
export type LineMove = Schemas["LineMove"];
export type Message = Schemas["Message"];
export type NameCount = Schemas["NameCount"];
export type Phase = Schemas["Phase"];
export type Player = Schemas["Player"];
export type Position = Schemas["Position"];
export type Problem = Schemas["Problem"];
export type Profile = Schemas["Profile"];
export type Removal = Schemas["Removal"];
export type Review = Schemas["Review"];
export type ReviewMove = Schemas["ReviewMove"];
export type Scheme = Schemas["Scheme"];
export type Score = Schemas["Score"];
export type Site = Schemas["Site"];
export type Status = Schemas["Status"];
export type Threat = Schemas["Threat"];
export type TimeClass = Schemas["TimeClass"];
export type Today = Schemas["Today"];
export type TryResult = Schemas["TryResult"];
export type Variant = Schemas["Variant"];

export type PracticeQuery = NonNullable<operations["nextInPractice"]["parameters"]["query"]>;
export type GameQuery = NonNullable<operations["listGames"]["parameters"]["query"]>;
