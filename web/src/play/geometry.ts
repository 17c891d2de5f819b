/**
 * Where a grid's parts lie, and which lies under a point. Neighbours' centres are 1 apart, and the
 * origin is the top left. tests/cases/grids.json holds this and grid.ts to the engine's grid.
 */
import {
  against,
  type Direction,
  type Grid,
  isHexagonal,
  type Link,
  type Node,
  nodesOf,
  OFF_BOARD,
  type Square,
  sidesOf,
  sideTowards,
  squareNode,
  toLink,
  toNode,
  toSquare,
  towards,
} from "./grid";

export type Point = readonly [x: number, y: number];

/** How far apart the columns of hexagons stand. */
const PITCH = Math.sqrt(3) / 2;

const OUTWARDS: Record<Direction, Point> = {
  up: [0, -1],
  "up-right": [PITCH, -0.5],
  right: [1, 0],
  "down-right": [PITCH, 0.5],
  down: [0, 1],
  "down-left": [-PITCH, 0.5],
  left: [-1, 0],
  "up-left": [-PITCH, -0.5],
};

export function moved([x, y]: Point, direction: Direction, by: number): Point {
  const [dx, dy] = OUTWARDS[direction];
  return [x + dx * by, y + dy * by];
}

export function offsetFrom([x, y]: Point, [toX, toY]: Point): Point {
  return [toX - x, toY - y];
}

/** How far an offset goes in a direction, and how far it strays to one side of that. */
export function resolve([x, y]: Point, direction: Direction): { along: number; aside: number } {
  const [dx, dy] = OUTWARDS[direction];
  return { along: x * dx + y * dy, aside: Math.abs(x * dy - y * dx) };
}

/** The side that an offset from a centre heads for, and how far it has got. The side is at 0.5. */
export function heading(grid: Grid, offset: Point): { side: Direction; along: number } {
  return sidesOf(grid)
    .map((side) => ({ side, along: resolve(offset, side).along }))
    .reduce((best, each) => (each.along > best.along ? each : best));
}

/** The width and height of all the squares. */
export function extent(grid: Grid): Point {
  const { width, height } = grid;
  return isHexagonal(grid) ? [(width + 1 / 3) * PITCH, height + 0.5] : [width, height];
}

/** How wide a column is. A row is 1 high. */
export function pitch(grid: Grid): number {
  return isHexagonal(grid) ? PITCH : 1;
}

export function squareCentre(grid: Grid, [row, column]: Square): Point {
  if (!isHexagonal(grid)) return [column + 0.5, row + 0.5];
  return [(column + 2 / 3) * PITCH, row + (column % 2 ? 0.5 : 1)];
}

export function centre(grid: Grid, node: Node): Point {
  return squareCentre(grid, toSquare(grid, node));
}

/** The two corners of a side, clockwise, on a square drawn at `scale` times its size. */
export function edge(grid: Grid, node: Node, side: Direction, scale = 1): [Point, Point] {
  const [x, y] = moved(centre(grid, node), side, scale / 2);
  const [dx, dy] = OUTWARDS[side];
  const half = scale * (isHexagonal(grid) ? PITCH / 3 : 0.5);
  return [
    [x + dy * half, y - dx * half],
    [x - dy * half, y + dx * half],
  ];
}

export function corners(grid: Grid, node: Node, scale = 1): Point[] {
  return sidesOf(grid).map((side) => edge(grid, node, side, scale)[0]);
}

/** Where a link leaves its first square. A warp has a second such place, at its other end. */
export function middle(grid: Grid, [a, b]: Link): Point {
  const side = sideTowards(grid, a, b);
  return side ? moved(centre(grid, a), side, 0.5) : centre(grid, a);
}

/** Whether a side of a node's square has no square against it. */
export function onRim(grid: Grid, node: Node, side: Direction): boolean {
  return toNode(grid, against(toSquare(grid, node), side)) === OFF_BOARD;
}

/** The squares round a point, on the board or not, the one under it first. */
function squaresNear(grid: Grid, point: Point): Square[] {
  const [row, column] = [Math.floor(point[1]), Math.floor(point[0] / pitch(grid))];
  const away = (square: Square): number =>
    Math.hypot(...offsetFrom(squareCentre(grid, square), point));
  return [0, -1, 1]
    .flatMap((down) => [0, -1, 1].map((right): Square => [row + down, column + right]))
    .map((square) => ({ square, distance: away(square) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ square }) => square);
}

/** The square under a point, which may be a hole or beyond the edge. */
export function squareUnder(grid: Grid, point: Point): Square {
  return squaresNear(grid, point)[0] as Square;
}

/**
 * The node nearest to a point, if the point is on its square or within `margin` of it. On a bridge
 * it is the crossing that the point is nearer to.
 */
export function nodeAt(grid: Grid, point: Point, margin = 0): Node {
  const square = squaresNear(grid, point).find((each) => toNode(grid, each) !== OFF_BOARD);
  if (!square) return OFF_BOARD;
  const { side, along } = heading(grid, offsetFrom(squareCentre(grid, square), point));
  return along > 0.5 + margin ? OFF_BOARD : toNode(grid, square, against(square, side));
}

/** A tap this near the middle of a side means that side, and any other means the square. */
export const SIDE_REACH = 0.33;

/** The link whose middle is nearest to a point, warps included, and how far that is. */
export function linkNear(grid: Grid, point: Point): { link: Link; distance: number } | null {
  const square = toSquare(grid, nodeAt(grid, point, 1));
  const node = toNode(grid, square);
  const found = sidesOf(grid).flatMap((side) => {
    const next = towards(grid, node, side);
    if (node === OFF_BOARD || next === OFF_BOARD) return [];
    const [a, b] = toLink(grid, [square, toSquare(grid, next)]);
    const distance = Math.hypot(...offsetFrom(middle(grid, [a, b]), point));
    return [{ link: a < b ? ([a, b] as const) : ([b, a] as const), distance }];
  });
  return found.sort((a, b) => a.distance - b.distance)[0] ?? null;
}

/** The squares after `from` on the straight way to `to`, diagonal steps and holes included. */
export function trace(grid: Grid, from: Node, to: Node): Node[] {
  const [[x, y], column] = [centre(grid, from), toSquare(grid, from)[1]];
  const [dx, dy] = offsetFrom([x, y], centre(grid, to));
  const [columns, rows] = [Math.round(Math.abs(dx) / pitch(grid)), Math.abs(dy)];
  const count = Math.max(columns, isHexagonal(grid) ? rows + columns / 2 : rows);
  // A way that runs along a side between hexagons keeps to the row that it set out in.
  const nudge = isHexagonal(grid) && column % 2 === 0 ? -1e-6 : 1e-6;
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 1) / count;
    return toNode(grid, squareUnder(grid, [x + dx * share + 1e-6, y + dy * share + nudge]));
  });
}

/** Where an arrow takes the cursor: to the next square, or over holes to the nearest that way. */
export function cursorTowards(grid: Grid, node: Node, direction: Direction): Node {
  const next = towards(grid, node, direction);
  if (next !== OFF_BOARD) return next;
  const [nearest] = nodesOf(grid)
    .map((at) => ({ at, ...resolve(offsetFrom(centre(grid, node), centre(grid, at)), direction) }))
    .filter(({ along }) => along > 0.6)
    .sort((a, b) => a.aside - b.aside || a.along - b.along);
  return nearest ? squareNode(grid, nearest.at) : node;
}
