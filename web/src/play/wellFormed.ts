/** What the engine's core/board.py asks of a board, as far as an id can get it wrong. */
import {
  adjacent,
  isHexagonal,
  possibleWarps,
  type Square,
  spans,
  type UnnamedBoard,
} from "./board";
import { FACTS, MAX_SIDE, MAX_VALUE } from "./facts";

/** The message is a sentence for the player. */
export class BoardError extends Error {
  override name = "BoardError";
}

export function checkSize({ width, height }: Pick<UnnamedBoard, "width" | "height">): void {
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SIDE) return;
  throw new BoardError(
    `A board of ${width}×${height} is out of range: each side takes 1 to ${MAX_SIDE} squares.`,
  );
}

export function checkBoard(board: UnnamedBoard): void {
  const fault = gameFault(board) ?? shapeFault(board) ?? clueFault(board);
  if (fault) throw new BoardError(fault);
}

function among(squares: readonly Square[] | undefined, [row, column]: Square): boolean {
  return squares?.some((square) => square[0] === row && square[1] === column) ?? false;
}

function holds(board: UnnamedBoard, square: Square): boolean {
  return spans(board, square) && !among(board.holes, square);
}

function place([row, column]: Square): string {
  return `row ${row + 1}, column ${column + 1}`;
}

function gameFault({ game, format, level }: UnnamedBoard): string | undefined {
  const { title, fromMemory, levels } = FACTS[game];
  if (fromMemory && format !== 1) return `${title} is played on a plain rectangle.`;
  if (level && !levels.some(({ name }) => name === level)) {
    return `${title} has no level “${level.slice(0, 40)}”.`;
  }
}

export function shapeFault(board: UnnamedBoard): string | undefined {
  const possible = new Set(board.warps?.length ? possibleWarps(board).map(String) : []);
  for (const warp of board.warps ?? []) {
    if (!possible.has(String(warp))) return `The warp at ${place(warp[0])} joins no two ends.`;
  }
  for (const hole of board.holes ?? []) {
    if (!spans(board, hole)) return `The hole at ${place(hole)} is off the board.`;
  }
  for (const bridge of board.bridges ?? []) {
    const warps = board.warps?.filter((warp) => among(warp, bridge)) ?? [];
    const sides = adjacent(board, bridge).filter((square) => holds(board, square));
    if (isHexagonal(board)) return "A hexagonal board has no bridges.";
    if (!holds(board, bridge)) return `The bridge at ${place(bridge)} is on a hole.`;
    if (sides.length + warps.length < 4) {
      return `The bridge at ${place(bridge)} needs four open sides.`;
    }
  }
  for (const [a, b] of board.walls ?? []) {
    if (!spans(board, b)) return `The wall beside ${place(a)} is off the board.`;
    if (among(board.bridges, a) || among(board.bridges, b)) {
      return `The wall beside ${place(a)} shuts a side of a bridge.`;
    }
  }
}

function clueFault(board: UnnamedBoard): string | undefined {
  const byValue = new Map<number, Square[]>();
  for (const { cell, value } of board.clues) {
    if (among(board.holes, cell)) return `The clue at ${place(cell)} is on a hole.`;
    if (among(board.bridges, cell)) return `The clue at ${place(cell)} is on a bridge.`;
    if (value < 1 || value > MAX_VALUE) {
      return `The clue at ${place(cell)} is not a number from 1 to ${MAX_VALUE}.`;
    }
    byValue.set(value, [...(byValue.get(value) ?? []), cell]);
  }
  return (FACTS[board.game].paired ? pairFault : numberFault)(byValue);
}

function pairFault(byValue: Map<number, Square[]>): string | undefined {
  if (!byValue.size) return "The board has no dots: it needs at least one pair.";
  for (const [first, second, third] of byValue.values()) {
    if (first && !second) return `The dot at ${place(first)} has no partner.`;
    if (third) return `The dot at ${place(third)} is a third of its kind.`;
  }
}

function numberFault(byValue: Map<number, Square[]>): string | undefined {
  for (let value = 1; value <= byValue.size; value++) {
    const [first, second] = byValue.get(value) ?? [];
    if (!first) return `The number ${value} is missing.`;
    if (second) return `The number ${value} stands at both ${place(first)} and ${place(second)}.`;
  }
  if (byValue.size < 2) return "The board needs at least the numbers 1 and 2.";
}
