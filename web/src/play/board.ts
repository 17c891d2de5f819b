/** A square as Board JSON names it: row, then column. */
export type Cell = readonly [number, number];
/** A square as play names it: `row * width + column`. */
export type Square = number;
export type Link = readonly [Square, Square];
export type Line = readonly Square[];
export type Lines = readonly Line[];
export type CellLines = readonly (readonly Cell[])[];

export const GAME_NAMES = ["zip", "numberlink", "waypoints"] as const;
export type GameName = (typeof GAME_NAMES)[number];

export interface BoardJson {
  id: string;
  game: GameName;
  level?: string | undefined;
  grade?: string | undefined;
  width: number;
  height: number;
  clues: readonly { cell: Cell; value: number }[];
  walls?: readonly (readonly [Cell, Cell])[] | undefined;
  solution?: CellLines | undefined;
}

export interface Grid {
  width: number;
  height: number;
}

export interface Board extends Grid {
  id: string;
  game: GameName;
  /** Clues are pairs of dots, a line each. Otherwise they are numbers along one line. */
  paired: boolean;
  size: number;
  clues: ReadonlyMap<Square, number>;
  walls: readonly Link[];
}

const PAIRED: Record<GameName, boolean> = { zip: false, numberlink: true, waypoints: false };

export function toBoard(json: BoardJson): Board {
  const { id, game, width, height } = json;
  return {
    id,
    game,
    width,
    height,
    paired: PAIRED[game],
    size: width * height,
    clues: new Map(json.clues.map(({ cell, value }) => [toSquare(json, cell), value])),
    walls: (json.walls ?? []).map((wall) => toLink(json, wall)),
  };
}

/** Stands for any square beyond the edge, which has no index of its own. */
export const OFF_BOARD: Square = -1;

export function toSquare({ width, height }: Grid, [row, column]: Cell): Square {
  const inside = row >= 0 && row < height && column >= 0 && column < width;
  return inside ? row * width + column : OFF_BOARD;
}

export function toCell({ width }: Grid, square: Square): Cell {
  return [Math.floor(square / width), square % width];
}

export function toLink(grid: Grid, [a, b]: readonly [Cell, Cell]): Link {
  return [toSquare(grid, a), toSquare(grid, b)];
}

export function toLines(grid: Grid, lines: CellLines): Lines {
  return lines.map((line) => line.map((cell) => toSquare(grid, cell)));
}

export function toCellLines(grid: Grid, lines: Lines): CellLines {
  return lines.map((line) => line.map((square) => toCell(grid, square)));
}

export const DIRECTIONS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] } as const;
export type Direction = keyof typeof DIRECTIONS;

export function towards(grid: Grid, square: Square, direction: Direction): Square {
  const [row, column] = toCell(grid, square);
  const [down, right] = DIRECTIONS[direction];
  return toSquare(grid, [row + down, column + right]);
}

export function beside(grid: Grid, a: Square, b: Square): boolean {
  const [[rowA, columnA], [rowB, columnB]] = [toCell(grid, a), toCell(grid, b)];
  return Math.abs(rowA - rowB) + Math.abs(columnA - columnB) === 1;
}

export function walled(board: Board, a: Square, b: Square): boolean {
  return board.walls.some(([x, y]) => (x === a && y === b) || (x === b && y === a));
}

export function endOf(line: Line): Square {
  return line.at(-1) ?? OFF_BOARD;
}

/** The clue that a line starts on: its pair in Numberlink, and 1 otherwise. */
export function colourOf(board: Board, line: Line): number {
  return board.clues.get(line[0] ?? OFF_BOARD) ?? 0;
}

export function squareOf(board: Board, value: number): Square {
  return [...board.clues].find(([, clue]) => clue === value)?.[0] ?? OFF_BOARD;
}

/** What a clue shows. Dots run from A to Z, then a to z, as the engine names them in hints. */
export function clueLabel(board: Board, value: number): string {
  if (!board.paired || value > 52) return String(value);
  return String.fromCharCode(value <= 26 ? 64 + value : 70 + value);
}

export function sizeLabel({ width, height }: Grid): string {
  return `${width}×${height}`;
}
