/** SVG path data for a grid's parts, in the units of play/geometry.ts. */
import { centre, corners, edge, extent, middle, moved, onRim, type Point } from "../play/geometry";
import {
  type Direction,
  type Grid,
  isHexagonal,
  isShaped,
  type Line,
  type Link,
  type Node,
  nodesOf,
  sidesOf,
  sideTowards,
  squareNode,
  warpSide,
} from "../play/grid";

/** How far a warp's mouth stands out from the rim. */
export const MOUTH = 0.34;
/** Half the width of a bridge's deck, which carries the line across. */
export const DECK = 0.31;
const ROUNDING = 0.24;

/** All that is drawn: the squares, and round a shaped board room for its rim and its warps. */
export function frameOf(grid: Grid): { margin: number; width: number; height: number } {
  const margin = grid.warps?.length ? MOUTH : isShaped(grid) ? 0.04 : 0;
  const [width, height] = extent(grid);
  return { margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function viewBox(grid: Grid): string {
  const { margin, width, height } = frameOf(grid);
  return `${-margin} ${-margin} ${width} ${height}`;
}

/** For the element that holds a board, and must take its proportions. */
export function frameStyle(grid: Grid): Record<string, number> {
  const { width, height } = frameOf(grid);
  return { "--columns": width, "--rows": height };
}

function spell(point: Point): string {
  return point.map((value) => Math.round(value * 1000) / 1000).join();
}

/** A single point comes out as a stroke of no length, which round caps draw as a dot. */
export function through(points: readonly Point[]): string {
  return `M${points.map(spell).join("L")}${points.length === 1 ? "h0" : ""}`;
}

/** A closed outline whose corners are rounded off. */
export function rounded(points: readonly Point[], radius: number): string {
  const near = ([x, y]: Point, [toX, toY]: Point): string => {
    const share = Math.min(0.5, radius / Math.hypot(toX - x, toY - y));
    return spell([x + (toX - x) * share, y + (toY - y) * share]);
  };
  const bends = points.map((point, index) => {
    const [before = point, after = point] = [points.at(index - 1), points[index + 1] ?? points[0]];
    return `${near(point, before)}Q${spell(point)} ${near(point, after)}`;
  });
  return `M${bends.join("L")}z`;
}

/** The strokes that draw a link, from `a` to `b`. A warp goes out at one end and in at the other. */
export function linkStrokes(grid: Grid, [a, b]: Link): [Point, Point][] {
  const [from, to, side] = [centre(grid, a), centre(grid, b), warpSide(grid, a, b)];
  if (!side) return [[from, to]];
  return [
    [from, moved(from, side, 0.5 + 2 * MOUTH)],
    [moved(to, side, -0.5 - 2 * MOUTH), to],
  ];
}

/** Thin lines over the board. They break off where they pass under a bridge. */
export function linesPath(grid: Grid, lines: readonly Line[]): string {
  const stopShort = (node: Node, point: Point, other: Node): Point => {
    const side = squareNode(grid, node) !== node && sideTowards(grid, node, other);
    return side ? moved(point, side, DECK + 0.1) : point;
  };
  const link = (a: Node, b: Node): string[] =>
    linkStrokes(grid, [a, b]).map(([from, to], index, { length }) =>
      through([
        index ? from : stopShort(a, from, b),
        index < length - 1 ? to : stopShort(b, to, a),
      ]),
    );
  return lines
    .flatMap((line) => line.slice(1).flatMap((node, index) => link(line[index] ?? node, node)))
    .join("");
}

export function squaresPath(grid: Grid, nodes: readonly Node[]): string {
  return nodes.map((node) => `${through(corners(grid, node))}z`).join("");
}

/** A rounded frame just inside a square. */
export function framePath(grid: Grid, node: Node): string {
  return rounded(corners(grid, node, 0.9), 0.18);
}

function squareSides(grid: Grid): [Node, Direction][] {
  return nodesOf(grid)
    .filter((node) => squareNode(grid, node) === node)
    .flatMap((node) => sidesOf(grid).map((side): [Node, Direction] => [node, side]));
}

/** The sides between squares, each once, and joined into one stroke where they run straight on. */
export function gridPath(grid: Grid): string {
  const byEnd = new Map<string, [Point, Point]>();
  for (const [node, side] of squareSides(grid)) {
    if (!/^down$|right/.test(side) || onRim(grid, node, side)) continue;
    const [from, to] = inReadingOrder(edge(grid, node, side));
    const [start = from] = byEnd.get(side + spell(from)) ?? [];
    byEnd.delete(side + spell(from));
    byEnd.set(side + spell(to), [start, to]);
  }
  return [...byEnd.values()].map(through).join("");
}

function inReadingOrder(ends: [Point, Point]): [Point, Point] {
  return ends.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** The rim: clockwise round each piece of the board, and the other way round the holes in it. */
export function outlinePath(grid: Grid): string {
  const left = squareSides(grid)
    .filter(([node, side]) => onRim(grid, node, side))
    .map(([node, side]) => ({ node, ends: edge(grid, node, side) }));
  let path = "";
  for (let first = left.pop(); first; first = left.pop()) {
    const loop = [first];
    for (let last = first; spell(last.ends[1]) !== spell(first.ends[0]); loop.push(last)) {
      const onward = left.filter(({ ends }) => spell(ends[0]) === spell(last.ends[1]));
      // Where two squares touch by a corner alone, the rim stays with the same square.
      const next = onward.find(({ node }) => node === last.node) ?? onward[0];
      if (!next) break;
      left.splice(left.indexOf(next), 1);
      last = next;
    }
    path += rounded(
      loop.map(({ ends }) => ends[0]),
      isHexagonal(grid) ? ROUNDING / 2 : ROUNDING,
    );
  }
  return path;
}

export function wallsPath(grid: Grid, walls: readonly Link[]): string {
  return walls
    .flatMap(([a, b]) => {
      const side = sideTowards(grid, a, b);
      if (!side) return [];
      const [[x, y], [toX, toY]] = inReadingOrder(edge(grid, a, side));
      const level = y === toY ? `h${toX - x}` : `l${spell([toX - x, toY - y])}`;
      return `M${spell([x, y])}${level}`;
    })
    .join("");
}

/** Each link from either end at which it meets a side: one, or both ends of a warp. */
export function sidesMet(grid: Grid, links: readonly Link[]): Link[] {
  return links.flatMap(([a, b]): Link[] =>
    warpSide(grid, a, b)
      ? [
          [a, b],
          [b, a],
        ]
      : [[a, b]],
  );
}

/** A cross on the side that each link passes through. `arm` is half its width. */
export function crossesPath(grid: Grid, links: readonly Link[], arm = 0.1): string {
  const span = 2 * arm;
  const cross = `m${-arm},${-arm}l${span},${span}m0,${-span}l${-span},${span}`;
  return sidesMet(grid, links)
    .map((link) => `M${spell(middle(grid, link))}${cross}`)
    .join("");
}

/** A stop on the way round a space: just inside a numbered side of a square, or else its centre. */
export type EdgeStop = readonly [node: Node, side: number | null];

export function edgePath(grid: Grid, stops: readonly EdgeStop[]): string {
  const points = stops.map(([node, side]) => {
    const direction = side === null ? undefined : sidesOf(grid)[side];
    return direction ? moved(centre(grid, node), direction, 0.36) : centre(grid, node);
  });
  return rounded(points, ROUNDING);
}

/** Two short strokes that lie along the side between each two squares. */
export function barsPath(grid: Grid, links: readonly Link[]): string {
  return sidesMet(grid, links)
    .flatMap(([a, b]) => {
      const side = sideTowards(grid, a, b);
      if (!side) return [];
      const ends = edge(grid, a, side, 0.4);
      return [0.23, 0.37].map((by) => through(ends.map((end) => moved(end, side, by))));
    })
    .join("");
}
