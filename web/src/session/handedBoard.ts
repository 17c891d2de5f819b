/** A board that another page hands to play, with more than its id can hold. */
import type { BoardJson, Lines } from "../play/board";
import { type Slot, slotPath } from "../play/slot";

export interface HandedBoard {
  /** It takes the place of the board in any earlier save, and is saved in turn. */
  board: BoardJson;
  /** They must be legal. They are drawn as one stroke, which Undo takes back. */
  lines?: Lines;
  /** What to ask for as soon as the board shows. */
  help?: "hint" | "solution";
}

let waiting: HandedBoard | null = null;

export function handToPlay(handed: HandedBoard): void {
  waiting = handed;
  location.hash = `#/${slotPath({ mode: "linked", id: handed.board.id })}`;
}

export function takeHandedBoard(slot: Slot): HandedBoard | null {
  const handed = waiting;
  waiting = null;
  return slot.mode === "linked" && handed?.board.id === slot.id ? handed : null;
}
