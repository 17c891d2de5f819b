import { describe, expect, test } from "vitest";
import { beginStroke, endStroke, newAttempt, restart, travelStrokes, withLines } from "./attempt";
import { type BoardJson, type Node, type Square, toBoard } from "./board";
import { filledCount, illegalStep } from "./check";
import { drag } from "./drag";
import { type Pen, press, sameLines } from "./pen";

function picture(rows: string, walls: [Square, Square][] = []): BoardJson {
  const grid = rows.split("/");
  const clues = grid.flatMap((row, r) =>
    [...row].flatMap((mark, c) =>
      mark === "."
        ? []
        : [{ cell: [r, c] as const, value: Number(mark) || mark.charCodeAt(0) - 64 }],
    ),
  );
  const game = /[A-Z]/.test(rows) ? "numberlink" : "zip";
  return { id: rows, game, width: rows.indexOf("/"), height: grid.length, clues, walls };
}

const EMPTY: Pen = { lines: [], held: null, moves: 0, unchargedMoves: 0 };

function stroke(json: BoardJson, start: Pen, first: Node, ...rest: Node[]): Pen {
  const board = toBoard(json);
  let { pen } = press(board, start, first);
  let from = first;
  for (const to of rest) [{ pen }, from] = [drag(board, pen, { from, to }), to];
  return pen;
}

describe("A8: a drag that cuts a corner", () => {
  test("goes the way that is open", () => {
    const right = picture("1../.../..2", [
      [
        [0, 0],
        [1, 0],
      ],
    ]);
    const down = picture("1../.../..2", [
      [
        [0, 1],
        [1, 1],
      ],
    ]);
    expect(stroke(right, EMPTY, 0, 4).lines).toEqual([[0, 1, 4]]);
    expect(stroke(down, EMPTY, 0, 4).lines).toEqual([[0, 3, 4]]);
  });

  test("goes the way that the pointer grazed", () => {
    const board = toBoard(picture("1../.../..2"));
    const { pen } = press(board, EMPTY, 0);
    expect(drag(board, pen, { from: 0, to: 4, grazed: 3 }).pen.lines).toEqual([[0, 3, 4]]);
    expect(drag(board, pen, { from: 0, to: 4, grazed: 1 }).pen.lines).toEqual([[0, 1, 4]]);
  });

  test("takes the line back round that corner", () => {
    expect(stroke(picture("1../.../..2"), EMPTY, 0, 2, 5, 1).lines).toEqual([[0, 1]]);
  });

  test("spares another pair's line", () => {
    const json = picture("A.B/.../A.B");
    expect(stroke(json, stroke(json, EMPTY, 2, 1), 0, 4).lines).toEqual([
      [0, 3, 4],
      [2, 1],
    ]);
  });

  test("catches the line again straight ahead of its end, after leaving the board", () => {
    const json = picture("1../.../2..");
    const back = (to: Node): unknown =>
      drag(toBoard(json), stroke(json, EMPTY, 0, 2), { from: null, to }).pen.lines;
    expect([back(8), back(0)]).toEqual([[[0, 1, 2, 5, 8]], [[0, 1, 2]]]);
  });

  test("draws nothing when both ways are shut", () => {
    expect(stroke(picture("1../.3./..2"), EMPTY, 0, 4).lines).toEqual([[0]]);
  });
});

test.each([
  picture("1..3/..../.2../...4", [
    [
      [1, 1],
      [1, 2],
    ],
  ]),
  picture("A..B/.C../..A./C..B"),
])("A1 N7: no play on $id breaks a rule or fills a square for free", (json) => {
  const board = toBoard(json);
  let seed = 7;
  const below = (bound: number): number => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  let attempt = newAttempt({
    uid: "a",
    slot: { mode: "linked", id: "a" },
    board: json,
    begun: "2026-01-01",
  });
  let most = 0;
  for (let round = 0; round < 3000; round++) {
    const { lines, moves } = attempt;
    const action = below(40);
    if (action === 0 || attempt.solved) attempt = restart(board, attempt);
    else if (action < 12) attempt = travelStrokes(board, attempt, action % 2 ? "undo" : "redo");
    else {
      const pen = stroke(
        json,
        { ...EMPTY, lines, moves },
        below(16),
        below(16),
        below(16),
        below(16),
      );
      attempt = endStroke(withLines(board, beginStroke(attempt), pen.lines, pen.moves), attempt);
      const undone = travelStrokes(board, attempt, "undo").lines;
      if (!attempt.solved && !sameLines(lines, pen.lines)) expect(undone).toEqual(lines);
    }
    expect(illegalStep(board, attempt.lines)).toBeNull();
    if (board.paired) expect(attempt.moves).toBeGreaterThanOrEqual(filledCount(attempt.lines));
    most = Math.max(most, filledCount(attempt.lines));
  }
  expect(most).toBeGreaterThan(9);
});
