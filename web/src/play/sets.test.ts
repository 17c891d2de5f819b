import { expect, test } from "vitest";
import cases from "../../../tests/cases/sets.json";
import { fromId } from "./ids";
import { readSet, setCode, spellSet } from "./sets";
import { BoardError } from "./wellFormed";

const SET = { title: "", boards: [fromId("z1-3x2-1b2b-d")], hints: true, solutions: true };

test.each(cases.read)("K3 spells and reads a set: $name", ({ text, code, ids, name, ...rest }) => {
  const set = { ...rest, boards: ids.map(fromId) };
  expect(spellSet(set)).toBe(text);
  expect(readSet(text)).toEqual(set);
  expect(setCode(set.boards)).toBe(code);
  for (let end = 0; end < text.length; end++) {
    expect(() => readSet(text.slice(0, end))).toThrow("cut short");
  }
});

test.each(cases.refused)("refuses $name", ({ text, cause }) => {
  expect(() => readSet(text)).toThrow(BoardError);
  expect(() => readSet(text)).toThrow(cause);
});

test("K3 holds 200 boards and no more", () => {
  const full = { ...SET, boards: Array(200).fill(SET.boards[0]) };
  expect(readSet(spellSet(full))).toEqual(full);
  expect(() => spellSet({ ...SET, boards: [...full.boards, ...SET.boards] })).toThrow("up to 200");
});

test("a pasted title goes on one line", () => {
  expect(readSet(spellSet({ ...SET, title: " Class\r\n4B\u0007" })).title).toBe("Class 4B");
});
