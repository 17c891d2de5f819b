/** What the engine's core/board.py asks of a board, as far as an id can get it wrong. */
import { t } from "@lingui/core/macro";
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
    t`A board of ${width}×${height} is out of range: each side takes 1 to ${MAX_SIDE} squares.`,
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

/** A square's name as it stands inside a sentence. */
function place(square: Square): string {
  const [row, column] = [square[0] + 1, square[1] + 1];
  return t`row ${row}, column ${column}`;
}

/** A gap in a sentence must be a plain variable, which gives translators its name. */
function at(square: Square, fault: (square: string) => string): string {
  return fault(place(square));
}

function gameFault({ game, format, level }: UnnamedBoard): string | undefined {
  const { title: gameName, fromMemory, levels } = FACTS[game];
  if (fromMemory && format !== 1) return t`${gameName} is played on a plain rectangle.`;
  if (level && !levels.some(({ name }) => name === level)) {
    const levelName = level.slice(0, 40);
    return t`${gameName} has no level “${levelName}”.`;
  }
}

export function shapeFault(board: UnnamedBoard): string | undefined {
  const possible = new Set(board.warps?.length ? possibleWarps(board).map(String) : []);
  for (const warp of board.warps ?? []) {
    if (!possible.has(String(warp)))
      return at(warp[0], (square) => t`The warp at ${square} joins no two ends.`);
  }
  for (const hole of board.holes ?? []) {
    if (!spans(board, hole))
      return at(hole, (square) => t`The hole at ${square} is off the board.`);
  }
  for (const bridge of board.bridges ?? []) {
    const warps = board.warps?.filter((warp) => among(warp, bridge)) ?? [];
    const sides = adjacent(board, bridge).filter((square) => holds(board, square));
    if (isHexagonal(board)) return t`A hexagonal board has no bridges.`;
    if (!holds(board, bridge))
      return at(bridge, (square) => t`The bridge at ${square} is on a hole.`);
    if (sides.length + warps.length < 4) {
      return at(bridge, (square) => t`The bridge at ${square} needs four open sides.`);
    }
  }
  for (const [a, b] of board.walls ?? []) {
    if (!spans(board, b)) return at(a, (square) => t`The wall beside ${square} is off the board.`);
    if (among(board.bridges, a) || among(board.bridges, b)) {
      return at(a, (square) => t`The wall beside ${square} shuts a side of a bridge.`);
    }
  }
}

function clueFault(board: UnnamedBoard): string | undefined {
  const byValue = new Map<number, Square[]>();
  for (const { cell, value } of board.clues) {
    if (among(board.holes, cell))
      return at(cell, (square) => t`The number or dot at ${square} is on a hole.`);
    if (among(board.bridges, cell))
      return at(cell, (square) => t`The number or dot at ${square} is on a bridge.`);
    if (value < 1 || value > MAX_VALUE) {
      return at(
        cell,
        (square) => t`The value at ${square} is not a number from 1 to ${MAX_VALUE}.`,
      );
    }
    byValue.set(value, [...(byValue.get(value) ?? []), cell]);
  }
  return (FACTS[board.game].paired ? pairFault : numberFault)(byValue);
}

function pairFault(byValue: Map<number, Square[]>): string | undefined {
  if (!byValue.size) return t`The board has no dots: it needs at least one pair.`;
  for (const [first, second, third] of byValue.values()) {
    if (first && !second) return at(first, (square) => t`The dot at ${square} has no partner.`);
    if (third) return at(third, (square) => t`The dot at ${square} is a third of its kind.`);
  }
}

function numberFault(byValue: Map<number, Square[]>): string | undefined {
  for (let number = 1; number <= byValue.size; number++) {
    const [first, second] = byValue.get(number) ?? [];
    if (!first) return t`The number ${number} is missing.`;
    if (second) {
      const [square, other] = [place(first), place(second)];
      return t`The number ${number} stands at both ${square} and ${other}.`;
    }
  }
  if (byValue.size < 2) return t`The board needs at least the numbers 1 and 2.`;
}
