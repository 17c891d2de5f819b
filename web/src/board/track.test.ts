import { expect, test } from "vitest";
import grids from "../../../tests/cases/grids.json";
import { type Board, type BoardJson, nodeOf, nodesOf, squareNode, toBoard } from "../play/board";
import { filledCount, illegalStep } from "../play/check";
import { drag } from "../play/drag";
import { centre, extent, nodeAt, type Point } from "../play/geometry";
import { fromId } from "../play/ids";
import { type Pen, press } from "../play/pen";
import { Track } from "./track";

const EMPTY: Pen = { lines: [], held: null, moves: 0, unchargedMoves: 0 };

/** A pointer that is reported `samples` times on each leg of its way. */
function stroke(board: Board, start: Pen, points: Point[], samples: number): Pen {
  let [[x, y] = [0, 0], ...rest] = points;
  const first = nodeAt(board, [x, y]);
  const track = new Track(squareNode(board, first));
  let { pen } = press(board, { ...start, held: null, unchargedMoves: 0 }, first);
  for (const [toX, toY] of rest) {
    for (let nth = 1; nth <= samples; nth++) {
      const point = [x + ((toX - x) * nth) / samples, y + ((toY - y) * nth) / samples] as const;
      for (const move of track.visit(board, point)) pen = drag(board, pen, move).pen;
    }
    [x, y] = [toX, toY];
  }
  return pen;
}

function seeded(seed: number): () => number {
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

test.each(grids)("A1 N7: no scribble on $name breaks a rule or beats par", ({ board: json }) => {
  const [board, random] = [toBoard(json as unknown as BoardJson), seeded(7)];
  const [width, height] = extent(board);
  const anywhere = (): Point => [random() * (width + 2) - 1, random() * (height + 2) - 1];
  const nodes = nodesOf(board);
  let [pen, most] = [EMPTY, 0];
  for (let round = 0; round < 300; round++) {
    const start = round % 5 ? nodes[Math.floor(random() * nodes.length)] : nodeOf(board, 1);
    const points = [centre(board, start ?? 0), anywhere(), anywhere(), anywhere()];
    pen = stroke(board, round % 20 ? pen : EMPTY, points, round % 2 ? 1 : 9);
    expect(illegalStep(board, pen.lines)).toBeNull();
    if (board.paired) expect(pen.moves).toBeGreaterThanOrEqual(filledCount(pen.lines));
    most = Math.max(most, filledCount(pen.lines));
  }
  expect(most).toBeGreaterThan(board.size / 2);
});

test.each([
  ["holes", "z2-4x4-d4_1d3_2d-hacic-e", [5, 1, 2, 6, 7, 11, 10, 14, 13, 9, 8, 4]],
  ["a bridge", "z2-4x4-h1_2d3_4-bf-e", [8, 12, 13, 9, 16, 1, 0, 4, 5, 6, 2, 3, 7, 11, 10]],
  ["hexagons", "z2-4x3-3_1e2c4-x-e", [1, 2, 3, 7, 6, 5, 0, 4, 8, 9, 10, 11]],
])("A8: an unsteady finger draws what it means among %s", (_, id, line) => {
  const [board, random] = [toBoard(fromId(id)), seeded(11)];
  const shaken = ([x, y]: Point): Point => [x + (random() - 0.5) / 2, y + (random() - 0.5) / 2];
  for (let round = 0; round < 100; round++) {
    const points = line.map((node) => shaken(centre(board, node)));
    expect(stroke(board, EMPTY, points, 1 + (round % 8)).lines).toEqual([line]);
  }
});
