/** Changes to a draft's size and shape (S1 to S4). What can no longer stand is taken away. */
import {
  type Grid,
  gridOf,
  isHexagonal,
  nodesOf,
  OFF_BOARD,
  possibleWarps,
  type Square,
  type SquareLink,
  sidesOf,
  spans,
  toNode,
  towards,
} from "../play/board";
import type { Draft } from "../play/draft";
import { onGrid } from "./edits";

export function has<T>(list: readonly T[] | undefined, item: T): boolean {
  return list?.some((other) => String(other) === String(item)) ?? false;
}

function withOrWithout<T>(list: readonly T[] | undefined, item: T, present: boolean): T[] {
  const others = (list ?? []).filter((other) => String(other) !== String(item));
  return present ? [...others, item] : others;
}

function inReadingOrder(squares: readonly Square[]): Square[] {
  return squares.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** Names a warp's row or column. */
function laneOf([a, b]: SquareLink): string {
  return a[0] === b[0] ? `row ${a[0]}` : `column ${a[1]}`;
}

/** Whether a square has four open sides, walls apart. */
export function takesBridge(grid: Grid, square: Square): boolean {
  const node = toNode(grid, square);
  const open = sidesOf(grid).filter((side) => towards(grid, node, side) !== OFF_BOARD);
  return !isHexagonal(grid) && node !== OFF_BOARD && open.length === 4;
}

/** A warp moves with the ends of its row or column, and a bridge needs its four sides. */
function mended(wanted: Grid): Grid {
  const { width, height, grid } = wanted;
  const holes = inReadingOrder(wanted.holes?.filter((hole) => spans(wanted, hole)) ?? []);
  const holed = { width, height, grid, holes };
  const lanes = wanted.warps?.map(laneOf);
  const warped = {
    ...(nodesOf(holed).length ? holed : { ...holed, holes: [] }),
    warps: possibleWarps(holed).filter((warp) => lanes?.includes(laneOf(warp))),
  };
  const bridges = wanted.bridges?.filter((bridge) => takesBridge(warped, bridge)) ?? [];
  return gridOf({ ...warped, bridges: inReadingOrder(bridges) });
}

/** The top left corner stays where it is. */
export function reshape(draft: Draft, changes: Partial<Grid>): Draft {
  return onGrid(draft, mended({ ...gridOf(draft), ...changes }));
}

export function setSquare(
  draft: Draft,
  part: "holes" | "bridges",
  square: Square,
  present: boolean,
): Draft {
  return reshape(draft, { [part]: withOrWithout(draft[part], square, present) });
}

export function setWarp(draft: Draft, warp: SquareLink, open: boolean): Draft {
  return reshape(draft, { warps: withOrWithout(draft.warps, warp, open) });
}

/** The warps that could end on a square: none, one, or at a corner two. */
export function warpsAt(grid: Grid, square: Square): SquareLink[] {
  return possibleWarps(grid).filter((warp) => has(warp, square));
}
