import { expect, test } from "vitest";
import { byNeed, type Encounter, merged, standingOf } from "./practice";

const ORDER = ["first", "second", "third", "fourth"];
const DAY = 86_400_000;

function met(outcomes: string, from = 0): Encounter[] {
  return outcomes.split(" ").map((outcome, at) => ({ outcome, at: from + at }) as Encounter);
}

test.each([
  ["hint", "weak"],
  ["wrong-turn", "weak"],
  ["right", "fair"],
  ["right right right", "strong"],
  ["helped helped helped helped", "fair"],
  ["right right right right wrong", "fair"],
  ["right right right right wrong wrong hint", "weak"],
  ["hint hint hint hint right right right right right", "strong"],
])("after %s a technique is %s", (outcomes, standing) => {
  expect(standingOf(met(outcomes))).toBe(standing);
});

test("a beginner starts at the first technique, and goes on as each is learnt", () => {
  expect(standingOf([])).toBe("new");
  expect(byNeed({}, ORDER, [], 0)[0]).toBe("first");
  expect(byNeed({ first: met("right right right") }, ORDER, [], 0)[0]).toBe("second");
});

test("hints and wrong turns put a technique first, and the more the sooner", () => {
  const practice = { third: met("hint"), fourth: met("hint wrong-turn") };
  expect(byNeed(practice, ORDER, [], 0)).toEqual(["fourth", "third", "first", "second"]);
  expect(byNeed(practice, ORDER, ["fourth"], 0)[0]).toBe("third");
});

test("of techniques that stand alike, the one not met for longest comes first", () => {
  const practice = { first: met("right right", 20 * DAY), second: met("right right") };
  expect(byNeed(practice, ["first", "second"], [], 21 * DAY)[0]).toBe("second");
});

test("merging keeps the latest of both, and doing it again changes nothing", () => {
  const own = { first: met("right wrong", 100) };
  const other = { first: met(Array(20).fill("hint").join(" ")), second: met("right") };
  const both = merged(own, other);
  expect(both.first).toEqual([...other.first.slice(-10), ...own.first]);
  expect(both.second).toEqual(other.second);
  expect(merged(both, other)).toEqual(both);
});
