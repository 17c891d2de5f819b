/**
 * Where lines may go: squares, nodes and neighbours, as in the engine's core/grid.py. A hole is no
 * node, a bridge is two nodes on one square, and a warp is one more link. geometry.ts places them.
 */

/** Row, then column, as in Board JSON and the engine. */
export type Square = readonly [number, number];
/**
 * A place that a line visits once. Saves hold these. A square's node is `row * width + column`,
 * which on a bridge is the crossing across. The crossings down follow, in reading order.
 */
export type Node = number;
export type Link = readonly [Node, Node];
export type Line = readonly Node[];
export type Lines = readonly Line[];
export type SquareLink = readonly [Square, Square];
export type SquareLines = readonly (readonly Square[])[];

/** Spelled as in Board JSON. It must not be changed once used, since its tables are kept. */
export interface Grid {
  width: number;
  height: number;
  grid?: "hex" | undefined;
  holes?: readonly Square[] | undefined;
  bridges?: readonly Square[] | undefined;
  warps?: readonly SquareLink[] | undefined;
}

/** Stands for any hole, or square beyond the edge. */
export const OFF_BOARD: Node = -1;

const SQUARE_SIDES = ["up", "right", "down", "left"] as const;
const HEXAGON_SIDES = ["up", "up-right", "down-right", "down", "down-left", "up-left"] as const;
export type Direction = (typeof SQUARE_SIDES | typeof HEXAGON_SIDES)[number];

export function isHexagonal({ grid }: Pick<Grid, "grid">): boolean {
  return grid === "hex";
}

/** Clockwise from the top. */
export function sidesOf(grid: Grid): readonly Direction[] {
  return isHexagonal(grid) ? HEXAGON_SIDES : SQUARE_SIDES;
}

export function isShaped({ grid, holes, bridges, warps }: Grid): boolean {
  return !!(grid || holes?.length || bridges?.length || warps?.length);
}

/** The grid alone, spelled one way: without the keys of shapes that it does not have. */
export function gridOf({ width, height, grid, holes, bridges, warps }: Grid): Grid {
  const shapes = Object.entries({ grid, holes, bridges, warps }).filter(([, part]) => part?.length);
  return { width, height, ...Object.fromEntries(shapes) };
}

/** The same grid with a node for each hole too, under the number that the hole leaves unused. */
export function withoutHoles(grid: Grid): Grid {
  return grid.holes?.length ? gridOf({ ...grid, holes: [] }) : grid;
}

/** What lies against a side, on the board or not. A hexagon's left and right keep to its row. */
export function against([row, column]: Square, direction: Direction): Square {
  const upper = row - (column % 2);
  if (direction === "up" || direction === "down")
    return [direction === "up" ? row - 1 : row + 1, column];
  const next = direction.endsWith("left") ? column - 1 : column + 1;
  if (direction.startsWith("up")) return [upper, next];
  return [direction.startsWith("down") ? upper + 1 : row, next];
}

export function adjacent(grid: Grid, square: Square): Square[] {
  return sidesOf(grid).map((side) => against(square, side));
}

interface Tables {
  holes: ReadonlySet<Node>;
  /** The nodes across, in reading order. */
  bridges: readonly Node[];
  /** For each square with a warp, the square that each such side leads to. */
  warps: ReadonlyMap<Node, Partial<Record<Direction, Square>>>;
  nodes: readonly Node[];
}

const TABLES = new WeakMap<Grid, Tables>();

function tablesOf(grid: Grid): Tables {
  const known = TABLES.get(grid);
  if (known) return known;
  const index = ([row, column]: Square): Node => row * grid.width + column;
  const holes = new Set(grid.holes?.map(index));
  const bridges = (grid.bridges ?? []).map(index).sort((a, b) => a - b);
  const warps = new Map<Node, Partial<Record<Direction, Square>>>();
  const open = (from: Square, side: Direction, to: Square): void => {
    warps.set(index(from), { ...warps.get(index(from)), [side]: to });
  };
  for (const [a, b] of grid.warps ?? []) {
    const [first, last] = index(a) < index(b) ? [a, b] : [b, a];
    open(first, a[0] === b[0] ? "left" : "up", last);
    open(last, a[0] === b[0] ? "right" : "down", first);
  }
  const places = Array(grid.width * grid.height + bridges.length).keys();
  const tables = { holes, bridges, warps, nodes: [...places].filter((node) => !holes.has(node)) };
  TABLES.set(grid, tables);
  return tables;
}

/** The nodes that exist, rising. */
export function nodesOf(grid: Grid): readonly Node[] {
  return tablesOf(grid).nodes;
}

export function hasNode(grid: Grid, node: Node): boolean {
  const { holes, bridges } = tablesOf(grid);
  return node >= 0 && node < grid.width * grid.height + bridges.length && !holes.has(node);
}

export function spans({ width, height }: Grid, [row, column]: Square): boolean {
  return row >= 0 && row < height && column >= 0 && column < width;
}

/** On a bridge, the node is that of the crossing which leads `to` another square. */
export function toNode(grid: Grid, square: Square, to?: Square): Node {
  const node = square[0] * grid.width + square[1];
  if (!spans(grid, square) || !hasNode(grid, node)) return OFF_BOARD;
  return to?.[1] === square[1] ? (crossings(grid, node)[1] ?? node) : node;
}

/** The node that names a node's square: itself, unless it is a crossing down. */
export function squareNode(grid: Grid, node: Node): Node {
  const squares = grid.width * grid.height;
  return node < squares ? node : (tablesOf(grid).bridges[node - squares] ?? node);
}

/** The nodes on a node's square: its one, or a bridge's across and down. */
export function crossings(grid: Grid, node: Node): Node[] {
  const across = squareNode(grid, node);
  const nth = tablesOf(grid).bridges.indexOf(across);
  return nth < 0 ? [node] : [across, grid.width * grid.height + nth];
}

export function isBridge(grid: Grid, node: Node): boolean {
  return crossings(grid, node).length > 1;
}

export function toSquare(grid: Grid, node: Node): Square {
  const index = squareNode(grid, node);
  return [Math.floor(index / grid.width), index % grid.width];
}

export function toLink(grid: Grid, [a, b]: SquareLink): Link {
  return [toNode(grid, a, b), toNode(grid, b, a)];
}

export function toSquareLink(grid: Grid, [a, b]: Link): SquareLink {
  return [toSquare(grid, a), toSquare(grid, b)];
}

/** The way that a line comes onto a bridge says which crossing it makes. */
export function toLines(grid: Grid, lines: SquareLines): Lines {
  return lines.map((line) =>
    line.map((square, index) => toNode(grid, square, line[index ? index - 1 : 1])),
  );
}

export function toSquareLines(grid: Grid, lines: Lines): SquareLines {
  return lines.map((line) => line.map((node) => toSquare(grid, node)));
}

/** The node on the square of `to` that a step from `from` comes onto. */
export function arrival(grid: Grid, from: Node, to: Node): Node {
  return hasNode(grid, to) ? toNode(grid, toSquare(grid, to), toSquare(grid, from)) : OFF_BOARD;
}

/** The sides through which a warp leaves a node's square. */
export function warpSides(grid: Grid, node: Node): Direction[] {
  const exits = tablesOf(grid).warps.get(squareNode(grid, node));
  return exits ? SQUARE_SIDES.filter((side) => exits[side]) : [];
}

/** The node through a side of a node's square, by a warp too. Walls are not looked at. */
export function towards(grid: Grid, node: Node, direction: Direction): Node {
  const square = toSquare(grid, node);
  const warped = tablesOf(grid).warps.get(squareNode(grid, node))?.[direction];
  return toNode(grid, warped ?? against(square, direction), square);
}

/** The side of one node's square that leads to another's, if any. */
export function sideTowards(grid: Grid, a: Node, b: Node): Direction | undefined {
  if (!hasNode(grid, a) || !hasNode(grid, b)) return undefined;
  const target = squareNode(grid, b);
  return sidesOf(grid).find((side) => squareNode(grid, towards(grid, a, side)) === target);
}

/** Whether two nodes' squares are neighbours. */
export function beside(grid: Grid, a: Node, b: Node): boolean {
  return sideTowards(grid, a, b) !== undefined;
}

/** Whether a line may step between two nodes, walls apart. On a bridge it goes straight on. */
export function linked(grid: Grid, a: Node, b: Node): boolean {
  return beside(grid, a, b) && arrival(grid, a, b) === b && arrival(grid, b, a) === a;
}

/** The side of `a` by which a link leaves the board, if it is a warp. */
export function warpSide(grid: Grid, a: Node, b: Node): Direction | undefined {
  return warpSides(grid, a).find(
    (side) => squareNode(grid, towards(grid, a, side)) === squareNode(grid, b),
  );
}

const SHORTEST_WARP = 3;

/** The first and last square of each row, then of each column, that is long enough to warp. */
export function possibleWarps(grid: Grid): SquareLink[] {
  if (isHexagonal(grid)) return [];
  const upTo = (length: number): number[] => [...Array(length).keys()];
  const [rows, columns] = [upTo(grid.height), upTo(grid.width)];
  return [
    ...rows.map((row) => columns.map((column): Square => [row, column])),
    ...columns.map((column) => rows.map((row): Square => [row, column])),
  ].flatMap((squares) => {
    const held = squares.filter((square) => toNode(grid, square) !== OFF_BOARD);
    const [first, last] = [held[0], held.at(-1)];
    const long =
      first && last && squares.indexOf(last) - squares.indexOf(first) >= SHORTEST_WARP - 1;
    return long ? [[first, last] as const] : [];
  });
}
