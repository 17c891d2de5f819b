import { expect, test } from "vitest";
import { type Corners, cornersOf, isConvex, projection } from "./perspective";

const LEANING: Corners = [
  [30, 0],
  [70, 0],
  [100, 60],
  [0, 60],
];

test("the corners go to the corners, and the middle to where the diagonals cross", () => {
  const project = projection(LEANING);
  const seen = [...cornersOf([0, 0, 1, 1]), [0.5, 0.5] as const].map((at) => project(...at));
  const wanted = [...LEANING, [50, 120 / 7]];
  for (const [index, value] of seen.flat().entries())
    expect(value).toBeCloseTo(wanted.flat()[index] ?? Number.NaN);
});

test("corners that cross, cave in or meet are no view of a board", () => {
  const [a, b, c, d] = LEANING;
  const views: Corners[] = [LEANING, [b, a, c, d], [a, b, [40, 10], d], [a, a, c, d]];
  expect(views.map(isConvex)).toEqual([true, false, false, false]);
});
