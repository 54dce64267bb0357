import { expect, it } from "vitest";
import { readScore } from "./evaluation";

it.each([
  ["+0.30", { cp: 30 }],
  ["−1,15", { cp: -115 }],
  [".5", { cp: 50 }],
  ["8", { cp: 800 }],
  ["M3", { mate: 3 }],
  ["-m2", { mate: -2 }],
  ["#-12", { mate: -12 }],
])("reads %j", (typed, score) => {
  expect(readScore(typed)).toEqual(score);
});

it.each(["", "-", "M0", "-M-2", "1e3", "300", "1.2.3"])("refuses %j", (typed) => {
  expect(readScore(typed)).toBeUndefined();
});
