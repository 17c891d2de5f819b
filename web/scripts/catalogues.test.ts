import { expect, test } from "vitest";
import { faultsOf } from "./catalogues.ts";

const HINTS = "{count, plural, one {# hint in {time}} other {# hints in {time}}}";

test.each([
  ["{count, plural, one {Ein Tipp in {time}} other {# Tipps in {time}}}", []],
  ["{time}でヒント{count}回", []],
  ["", [`missing: ${HINTS}`]],
  ["{count} Tipps", [`different gaps: ${HINTS}`]],
  ["{count} Tipps in {zeit}", [`different gaps: ${HINTS}`]],
  ["{count, plural, other {Tipps in {time}}}", [`different gaps: ${HINTS}`]],
  ["{count, plural, one {# Tipp in {time}}", [`malformed: ${HINTS}`]],
])("the translation %j has the faults %j", (translation, faults) => {
  expect(faultsOf({ id: translation }, { id: HINTS })).toEqual(faults);
});

test("a reworded message is both stale and missing", () => {
  expect(faultsOf({ old: "Tipp" }, { new: "Hint" })).toEqual(["stale: Tipp", "missing: Hint"]);
});
