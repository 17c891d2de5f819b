import { expect, test } from "vitest";
import { dayLabel } from "../language/dates";
import { addDays, addMonths, daysOf, isDay } from "./dates";
import { firstResults, type Result, recordsOf, streakOf } from "./records";

let count = 0;

function result(changes: Partial<Result>): Result {
  const counters = { ms: 1000, moves: 0, backtracks: 0, hints: 0, peeks: 0 };
  const marks = { solved: true, onTime: true, shown: false, perfect: false };
  count++;
  return {
    uid: `u${count}`,
    at: count,
    game: "zip",
    level: "easy",
    board: "b",
    day: null,
    ...counters,
    ...marks,
    ...changes,
  };
}

test("A13: only unaided solves set times", () => {
  const results = [
    { ms: 1, hints: 1 },
    { ms: 2, shown: true },
    { ms: 3, solved: false },
    { ms: 40 },
    { ms: 10, peeks: 1 },
  ];
  expect(recordsOf(results.map(result))).toMatchObject({
    solved: 3,
    shown: 1,
    best: 10,
    median: 25,
    times: [40, 10],
  });
  expect(recordsOf([])).toMatchObject({ solved: 0, best: null, median: null });
});

test("a daily keeps its first result, whatever order they are read in", () => {
  const [first, second, other] = [{}, {}, { level: "hard" }].map((more) =>
    result({ day: "2026-03-03", ...more }),
  );
  expect(firstResults([other, second, first] as Result[])).toEqual([first, other]);
});

test("A7: a streak crosses 29 February, and lapses after a whole day missed", () => {
  const days = ["2028-02-25", "2028-02-28", "2028-02-29", "2028-02-29", "2028-03-01"];
  const results = days.map((day) => result({ day }));
  expect(streakOf(results, "2028-03-02")).toEqual({ current: 3, longest: 3 });
  expect(streakOf(results, "2028-03-03")).toEqual({ current: 0, longest: 3 });
});

test.each([{ onTime: false }, { shown: true }])(
  "a solve with %o leaves a gap in the streak",
  (mark) => {
    const results = [{ day: "2026-03-01" }, { day: "2026-03-02", ...mark }, { day: "2026-03-03" }];
    expect(streakOf(results.map(result), "2026-03-03")).toEqual({ current: 1, longest: 1 });
  },
);

test("days follow the calendar", () => {
  expect([daysOf("2028-02").length, daysOf("2026-02").length]).toEqual([29, 28]);
  expect([addDays("2026-12-31", 1), addMonths("2026-01", -1)]).toEqual(["2027-01-01", "2025-12"]);
  expect(["2028-02-29", "2026-02-29", "2026-3-3", ""].map(isDay)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(dayLabel("2026-03-03")).toBe("Tuesday 3 March");
});
