import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { paced } from "./paced";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it("serves a burst of calls with one run at once and one after the pause", async () => {
  const work = vi.fn(async () => {});
  const call = paced(work, 100);
  for (let count = 0; count < 5; count++) call();
  await vi.advanceTimersByTimeAsync(99);
  expect(work).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1000);
  expect(work).toHaveBeenCalledTimes(2);
});

it("goes on after a run that failed", async () => {
  const work = vi.fn(() => Promise.reject(new Error("offline")));
  const call = paced(work, 100);
  call();
  call();
  await vi.advanceTimersByTimeAsync(100);
  expect(work).toHaveBeenCalledTimes(2);
});
