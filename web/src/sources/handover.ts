/** What one page hands to another, with more than an id can hold. */
import type { BoardJson, Lines } from "../play/board";
import { type HandedBoard, handToPlay } from "../session/handedBoard";
import type { Reading } from "./read";

let waiting: Reading | null = null;

export function handReading(page: "make" | "solve", reading: Reading): void {
  waiting = reading;
  location.hash = `#/${page}`;
}

export function takeReading(): Reading | null {
  const reading = waiting;
  waiting = null;
  return reading;
}

/** The id of the board that each picture's lines have been drawn on. */
const drawnOn = new WeakMap<Lines, string>();

/** A picture's lines are drawn only the first time. After that the player's own are further on. */
export function playFrom(board: BoardJson, lines: Lines, help?: HandedBoard["help"]): void {
  const again = drawnOn.get(lines) === board.id;
  drawnOn.set(lines, board.id);
  handToPlay({ board, lines: again ? [] : lines, help });
}
