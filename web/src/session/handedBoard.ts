/** A board that another page hands to play, with more than its id can hold. */
import type { BoardJson, Lines } from "../play/board";
import { type Slot, slotPath } from "../play/slot";

export interface Brought {
  /** It takes the place of the board in any earlier save, and is saved in turn. */
  board: BoardJson;
  /** They must be legal. They are drawn as one stroke, which Undo takes back. */
  lines?: Lines;
  /** What to ask for as soon as the board shows. */
  help?: "hint" | "solution";
}

let waiting: Brought | null = null;

export function bringToPlay(brought: Brought): void {
  waiting = brought;
  location.hash = `#/${slotPath({ mode: "linked", id: brought.board.id })}`;
}

export function takeBrought(slot: Slot): Brought | null {
  const brought = waiting;
  waiting = null;
  return slot.mode === "linked" && brought?.board.id === slot.id ? brought : null;
}
