import { expect, it } from "vitest";
import { readAccountName } from "./accountName";

it.each([
  [" learner ", { username: "learner" }],
  ["@learner", { username: "learner" }],
  ["https://lichess.org/@/a-b_1/all", { username: "a-b_1", site: "lichess" }],
  ["https://www.chess.com/de/member/learner?ref=1", { username: "learner", site: "chesscom" }],
])("reads %j", (typed, account) => {
  expect(readAccountName(typed)).toEqual(account);
});
