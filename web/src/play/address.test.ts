import { expect, test } from "vitest";
import cases from "../../../tests/cases/addresses.json";
import { readAddress } from "./address";
import { fromId } from "./ids";

test.each(cases.opened)("reads $hash", ({ hash, id, t }) => {
  const { path, query } = readAddress(hash);
  expect([path, query.get("t")]).toEqual([["board", id], t ?? null]);
});

test.each(cases.refused)("makes no board of $hash", ({ hash }) => {
  expect(() => fromId(readAddress(hash).path[1] ?? "")).toThrow("stray character");
});

test.each(["", "#", "#/", "#/).", "#/?fbclid=x", "#%2F"])("%s is the home page", (hash) => {
  expect(readAddress(hash).path).toEqual([]);
});
