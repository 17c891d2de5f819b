import { expect, test } from "vitest";
import type { Line } from "./grid";
import { highlightsOf, marksOf, NO_JOURNAL, type Retreat, withRetreat } from "./journal";
import { NO_NOTES } from "./notes";

// Three squares wide.
const SOLUTION = [[0, 1, 2, 5, 4, 3, 6, 7, 8]];

function retreat(line: Line, ms: number): Retreat {
  const work = { lines: [line], notes: NO_NOTES };
  return { work, marks: marksOf(work).map((mark) => ({ ...mark, ms })) };
}

function turnsOf(retreats: Retreat[]): (Line | undefined)[] {
  const journal = retreats.reduce((kept, each) => withRetreat(kept, each, false), NO_JOURNAL);
  return highlightsOf(journal, SOLUTION).wrongTurns.map(({ work }) => work.lines[0]);
}

test("C3: slips and right steps that were taken back are no wrong turns", () => {
  expect(turnsOf([retreat([0, 1, 4], 300), retreat([0, 1, 2, 5], 60_000)])).toEqual([]);
});

test("C3: each wrong turn stands once, cut after its first wrong step, costliest first", () => {
  const again = retreat([0, 3, 6, 7], 500);
  expect(turnsOf([retreat([0, 1, 4], 7000), again, again])).toEqual([
    [0, 3],
    [0, 1, 4],
  ]);
});

test("a long wrong turn outlasts any number of slips", () => {
  const slips = Array.from({ length: 200 }, () => retreat([0, 3], 100));
  expect(turnsOf([retreat([0, 1, 4], 9000), ...slips])).toEqual([[0, 1, 4]]);
});
