/** Turns the points that a pointer passes through into moves between squares. */
import type { Drag } from "../play/drag";
import {
  centre,
  heading,
  nodeAt,
  offsetFrom,
  type Point,
  resolve,
  squareUnder,
} from "../play/geometry";
import {
  type Grid,
  isHexagonal,
  type Node,
  OFF_BOARD,
  spans,
  squareNode,
  toLink,
  toNode,
  warpSide,
} from "../play/grid";

/** A pointer leaves a square a little past its side, so that a tremor does not flicker. */
const LEAVE = 0.56;
/** Near a corner it must go further, so that cutting the corner reads as one diagonal move. */
const CORNER = 0.3;
const LEAVE_BY_CORNER = 0.8;
/** How far outside the board, or into a hole, a pointer still counts as on the nearest square. */
const MARGIN = 0.75;
const HOLE_MARGIN = 0.35;
/** How far from its square's centre a pointer goes into a warp. */
const INTO_WARP = 0.62;

export class Track {
  private grazed: Node | undefined;
  private inside = true;
  /** The near and far end of the warp that the pointer went out by, until it comes back. */
  private outBy: [Node, Node] | undefined;

  /** `node` is the square that the pointer is on, and null while it is off the board. */
  constructor(public node: Node | null) {}

  visit(grid: Grid, point: Point): Drag[] {
    return [...this.comeBack(grid, point), ...this.goOn(grid, point)];
  }

  /** A pointer that comes back in by the opening that it left by brings its line back too (S3). */
  private comeBack(grid: Grid, point: Point): Drag[] {
    const under = squareNode(grid, toNode(grid, squareUnder(grid, point)));
    if (!this.outBy || under === OFF_BOARD) return [];
    const [near, far] = this.outBy;
    this.outBy = undefined;
    if (under !== near) return [];
    this.node = near;
    return [{ from: far, to: near, warped: true }];
  }

  private goOn(grid: Grid, point: Point): Drag[] {
    const { node, grazed, inside } = this;
    const under = squareUnder(grid, point);
    const to = squareNode(grid, nodeAt(grid, point, spans(grid, under) ? HOLE_MARGIN : MARGIN));
    // Sliding along outside the rim is not a way into the warps there.
    const warp =
      inside && node !== null && toNode(grid, under) === OFF_BOARD && warpAt(grid, node, point);
    this.inside = nodeAt(grid, point, INTO_WARP - 0.5) !== OFF_BOARD;
    if (
      !warp &&
      node !== null &&
      to !== OFF_BOARD &&
      (to === node || !hasLeft(grid, node, point))
    ) {
      this.grazed = to === node ? undefined : to;
      return [];
    }
    this.node = warp || to === OFF_BOARD ? null : to;
    this.grazed = undefined;
    if (!warp) return to === OFF_BOARD ? [] : [{ from: node, to, grazed }];
    this.outBy = warp;
    const [near, far] = warp;
    return [
      ...(near === node ? [] : [{ from: node, to: near }]),
      { from: near, to: far, warped: true },
    ];
  }
}

function hasLeft(grid: Grid, node: Node, point: Point): boolean {
  const offset = offsetFrom(centre(grid, node), point);
  const { side, along } = heading(grid, offset);
  // Hexagons have no diagonals.
  const byCorner = !isHexagonal(grid) && resolve(offset, side).aside > CORNER;
  return along > (byCorner ? LEAVE_BY_CORNER : LEAVE);
}

/** The near and far end of the warp that a pointer from `node` has gone out by, if any. */
function warpAt(grid: Grid, node: Node, point: Point): [Node, Node] | undefined {
  for (const warp of grid.warps ?? []) {
    const [a, b] = toLink(grid, warp);
    for (const [near, far] of [
      [a, b],
      [b, a],
    ] as const) {
      const side = warpSide(grid, near, far);
      if (!side) continue;
      const from = (place: Point) => resolve(offsetFrom(centre(grid, near), place), side);
      const inLine = Math.max(from(point).aside, from(centre(grid, node)).aside) < LEAVE;
      if (inLine && from(point).along > INTO_WARP)
        return [squareNode(grid, near), squareNode(grid, far)];
    }
  }
}
