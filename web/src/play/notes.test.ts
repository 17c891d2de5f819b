import { expect, test } from "vitest";
import * as play from "./attempt";
import { type Lines, toBoard } from "./board";
import { fromId } from "./ids";
import { linksOf, NO_NOTES, type Notes, noteOn, withNote } from "./notes";
import { drawAlong, runOrigins } from "./runs";
import { workOf } from "./work";

/** 1 . . over . . . over 2 . 3, and A . A over B . B. */
const ZIP = "z1-3x3-1e2a3";
const PAIRS = "n1-3x2-1a1_2a2";

const run = (...nodes: number[]): Notes => ({ links: linksOf(nodes), crosses: [] });

function along(id: string, lines: Lines, notes: Notes, to: number) {
  return drawAlong(
    toBoard(fromId(id)),
    { lines, held: null, moves: 0, unchargedMoves: 0 },
    notes,
    to,
  );
}

function begin() {
  const json = fromId(ZIP);
  const slot = { mode: "linked", id: ZIP } as const;
  const attempt = play.newAttempt({ uid: "u", slot, board: json, begun: "2026-03-03" });
  return { board: toBoard(json), attempt };
}

test("P1: a link has one note, whichever way round it is named", () => {
  const crossed = withNote(run(0, 1, 2), [1, 0], "cross");
  expect([noteOn(crossed, [0, 1]), noteOn(crossed, [2, 1])]).toEqual(["cross", "link"]);
  expect(withNote(crossed, [0, 1], null)).toEqual(run(1, 2));
});

test("P2: Undo goes back through lines and notes in the order made, from a save without notes", () => {
  const { board, attempt } = begin();
  const drawn = play.putWork(board, play.beginStroke(attempt), {
    lines: [[0, 1]],
    notes: NO_NOTES,
  });
  expect(JSON.stringify(drawn)).not.toMatch(/notes/i);
  const noted = play.putWork(board, play.beginStroke(drawn), { lines: [[0, 1]], notes: run(4, 5) });
  expect(noted).toMatchObject({ moves: drawn.moves, backtracks: 0, hints: 0 });
  const once = play.travelStrokes(board, noted, "undo");
  expect(workOf(once)).toEqual(workOf(drawn));
  const twice = play.travelStrokes(board, once, "undo");
  expect(twice.lines).toEqual([]);
  const redone = play.travelStrokes(board, play.travelStrokes(board, twice, "redo"), "redo");
  expect(workOf(redone)).toEqual(workOf(noted));
});

test("A9 P2: Restart keeps the notes, and one Undo takes back any number of them in a row", () => {
  const { board, attempt } = begin();
  const work = { lines: [[0, 1, 2]], notes: run(4, 5) };
  const drawn = play.putWork(board, play.beginStroke(attempt), work);
  const twice = play.restart(board, play.restart(board, drawn));
  const restarted = { lines: [], notes: work.notes, moves: 0, restarts: 1 };
  expect(twice).toMatchObject(restarted);
  const undone = play.travelStrokes(board, twice, "undo");
  expect(undone).toMatchObject({ ...work, moves: 3, restarts: 0 });
  expect(play.travelStrokes(board, undone, "redo")).toMatchObject(restarted);
  expect(play.travelStrokes(board, undone, "undo")).toMatchObject({ lines: [], moves: 3 });
});

test("N8: undoing a Restart that was played on from does not bring the first attempt back", () => {
  const { board, attempt } = begin();
  const draw = (from: play.Attempt, line: number[]) =>
    play.putWork(board, play.beginStroke(from), { lines: [line], notes: NO_NOTES });
  const again = draw(play.restart(board, draw(attempt, [0, 1, 2])), [0, 3]);
  const back = play.travelStrokes(board, play.travelStrokes(board, again, "undo"), "undo");
  expect(back).toMatchObject({ lines: [[0, 1, 2]], moves: 3, restarts: 1 });
});

test("P3: a run is drawn from the line's end, or from 1, and only by its far end", () => {
  expect(along(ZIP, [[0, 1]], run(1, 2, 5, 4), 4)?.pen.lines).toEqual([[0, 1, 2, 5, 4]]);
  expect(along(ZIP, [], run(0, 1, 2), 2)?.pen.lines).toEqual([[0, 1, 2]]);
  expect(along(ZIP, [[0, 1]], run(1, 2, 5, 4), 5)).toBeNull();
  expect(along(ZIP, [[0]], run(1, 2, 5), 5)).toBeNull();
});

test("P3: a run stops at its first illegal step", () => {
  expect(along(ZIP, [[0]], run(0, 1, 2, 5, 8, 7), 7)).toMatchObject({
    pen: { lines: [[0, 1, 2, 5]] },
    refused: { code: "out-of-order" },
  });
});

test("P3 N7: a pair drawn along its notes costs what a drag would", () => {
  expect(along(PAIRS, [], run(0, 1, 2), 2)?.pen).toMatchObject({ lines: [[0, 1, 2]], moves: 3 });
});

test("a run belongs to the dot or line that it leads from, and a loose one to none", () => {
  const board = toBoard(fromId("n1-4x3-1b1d2b2"));
  const origins = runOrigins(board, [[0, 1]], [...linksOf([1, 2, 6]), ...linksOf([8, 9]), [4, 5]]);
  expect([6, 9, 5].map((node) => origins.get(node))).toEqual([0, 8, undefined]);
});
