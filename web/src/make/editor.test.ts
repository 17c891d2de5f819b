import { describe, expect, test } from "vitest";
import { linkNear } from "../play/geometry";
import { lacking } from "./clues";
import { additions, fromJson, setWall, toJson } from "./edits";
import { open } from "./sample";
import { reshape } from "./shaping";
import { answersOf, ownLinks } from "./verdict";

describe("numbers and dots", () => {
  test("presses place numbers in order, and dots in pairs", () => {
    for (const [game, expected] of [
      ["zip", "1.3/.2."],
      ["numberlink", "A.B/.A."],
    ] as const) {
      const { clues, stroke, shown } = open(".../...", game);
      for (const node of [0, 4, 2]) stroke(clues, node);
      expect(shown()).toBe(expected);
    }
  });

  test("a drag moves a clue past others, swaps with the last, and is one step to undo", () => {
    const { editor, clues, stroke, shown } = open("12./..3");
    stroke(clues, 0, 1, 2, 5);
    expect(shown()).toBe("32./..1");
    editor.travel("undo");
    expect([shown(), editor.history.value.undo]).toEqual(["12./..3", []]);
    editor.travel("redo");
    stroke(clues, 1, 4, 1);
    expect([shown(), editor.history.value.undo.length]).toEqual(["32./..1", 1]);
  });

  test("a tap picks a clue up, and the next moves or removes it", () => {
    const { clues, shown } = open("12./..3");
    for (const node of [1, 3]) clues.activate(node);
    expect(shown()).toBe("1../2.3");
    for (const node of [0, 0]) clues.activate(node);
    expect(shown()).toBe(".../1.2");
  });

  test("a removed dot is the next to be placed", () => {
    const { editor, clues, shown } = open("A.A/B.B");
    clues.erase();
    expect(lacking(editor.draft.value)).toBe("A needs its partner.");
    clues.activate(1);
    expect([shown(), lacking(editor.draft.value)]).toEqual([".AA/B.B", null]);
  });

  test("typed numbers may leave gaps, and make room where they are taken", () => {
    const { editor, type, shown } = open("12./..5");
    editor.moveCursor(2);
    type("1", 0);
    expect([shown(), lacking(editor.draft.value)]).toEqual(["231/..5", "The number 4 is missing."]);
    type("3", 5000);
    expect(shown()).toBe("243/..5");
  });

  test("two quick digits are one number and one step", () => {
    const { editor, type } = open("...1/2.../..../....");
    type("1", 0);
    type("2", 300);
    expect(editor.draft.value.clues).toEqual([
      [0, 12],
      [3, 1],
      [4, 2],
    ]);
    expect(editor.history.value.undo).toHaveLength(1);
    type("9", 600);
    expect(editor.refused.value?.text).toContain("1 to 16");
  });

  test("a third dot is refused", () => {
    const { editor, type, shown } = open(".AA/...");
    type("a", 0);
    expect([shown(), editor.refused.value?.text]).toEqual([".AA/...", "A has both its dots."]);
  });
});

describe("walls", () => {
  test("a press finds the nearest inner edge, even at the rim", () => {
    const grid = { width: 3, height: 2 };
    expect(linkNear(grid, [0.9, 0.4])?.link).toEqual([0, 1]);
    expect(linkNear(grid, [2.6, 1.2])?.link).toEqual([2, 5]);
    expect(linkNear(grid, [3, 1.8])?.link).toEqual([2, 5]);
    expect(linkNear({ width: 1, height: 3 }, [1, 0.5])?.link).toEqual([0, 1]);
    expect(linkNear({ width: 1, height: 1 }, [0.5, 0.5])).toBeNull();
  });

  test("a drag along an edge builds only there, and a press on a wall removes it", () => {
    const { editor, walls } = open(".../...");
    walls.press(0, [0.5, 0.95]);
    for (const node of [0, 1, 2])
      for (const x of [-0.5, -0.2, 0.1, 0.4]) walls.hover?.(node, [x, 0.42]);
    walls.release();
    expect(editor.draft.value.walls).toEqual([
      [0, 3],
      [1, 4],
      [2, 5],
    ]);
    expect(editor.history.value.undo).toHaveLength(1);
    walls.press(4, [1.5, 1.1]);
    expect(editor.draft.value.walls).toEqual([
      [0, 3],
      [2, 5],
    ]);
  });

  test("two squares pressed in turn get a wall between them", () => {
    const { editor, walls } = open(".../...");
    for (const node of [0, 5, 4]) walls.activate(node);
    expect(editor.draft.value.walls).toEqual([[4, 5]]);
  });
});

describe("drawing the answer", () => {
  test("A1: one line starts anywhere, passes clues, and stops at a wall", () => {
    const { editor, answer, stroke } = open("2../..1");
    editor.change(setWall(editor.draft.value, [3, 4], true));
    stroke(answer, 4);
    stroke(answer, 0, 1, 2, 5, 4, 3);
    expect(editor.draft.value.lines).toEqual([[0, 1, 2, 5, 4]]);
    expect(editor.refused.value?.text).toBe("A wall is in the way.");
    editor.change(setWall(editor.draft.value, [5, 2], true));
    expect(editor.draft.value.lines).toEqual([[0, 1, 2]]);
  });

  test("N5: a pair's line grows from either end, and cuts the line that it meets", () => {
    const { editor, answer, stroke } = open("..../....", "numberlink");
    stroke(answer, 1, 2, 3);
    stroke(answer, 1, 0, 4);
    stroke(answer, 7);
    expect(editor.draft.value.lines).toEqual([[3, 2, 1, 0, 4]]);
    stroke(answer, 6, 5, 1);
    expect(editor.draft.value.lines).toEqual([
      [3, 2],
      [6, 5, 1],
    ]);
  });

  test("a drawn answer is the chosen one while it solves the board", () => {
    const { editor } = open("1../.../..2");
    const [across, down] = [
      [0, 1, 2, 5, 4, 3, 6, 7, 8],
      [0, 3, 6, 7, 4, 1, 2, 5, 8],
    ];
    const solutions = [across, down].map((line) => [
      line.map((at) => [Math.floor(at / 3), at % 3] as const),
    ]);
    expect(answersOf(editor.board.value, [down], solutions)).toEqual([[down], [across]]);
    expect(answersOf(editor.board.value, [[0, 3]], solutions)).toEqual([[across], [down]]);
    expect(ownLinks([across], [down])).toEqual([
      [0, 1],
      [4, 5],
      [3, 4],
      [7, 8],
    ]);
  });
});

test("resizing keeps what still fits, and the numbers close up", () => {
  const { editor, shown } = open("1.2/.34");
  const before = {
    ...editor.draft.value,
    walls: [
      [0, 3],
      [1, 2],
    ],
    lines: [[3, 4, 5]],
  } as const;
  editor.change(reshape(before, { width: 2, height: 3 }));
  expect(shown()).toBe("1./.2/..");
  expect(editor.draft.value).toMatchObject({ walls: [[0, 2]], lines: [[2, 3]] });
});

test("a board comes back from JSON as it went, and its additions can be told", () => {
  const before = open("1../..2").editor.draft.value;
  const after = setWall(open("1.2/..3").editor.draft.value, [4, 1], true);
  expect(fromJson({ ...toJson(after), id: "" })).toEqual(after);
  expect(additions(before, after)).toEqual({ walls: [[1, 4]], nodes: [2], closedWarps: [] });
});
