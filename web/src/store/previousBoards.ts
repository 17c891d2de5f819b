/** Boards left for a new one, so that a slip on New board can be taken back (A14). */
import * as v from "valibot";
import { type Attempt, hasBeenSolved, isStarted } from "../play/attempt";
import { type Slot, slotPath } from "../play/slot";
import { historyOf, withHistory } from "../play/work";
import { readLocal, write } from "./entries";
import { AttemptSchema } from "./schemas";

const KEY = "left";
const BOARDS_KEPT = 8;
const STROKES_KEPT = 30;

const Left = v.array(AttemptSchema);

/** Oldest first. */
export function leftBoards(): Attempt[] {
  return readLocal(KEY, Left) ?? [];
}

/** The board that Previous board would bring back in place of `present`. */
export function previousBoard(present: Attempt): Attempt | undefined {
  return leftBoards().findLast((left) => inSlot(left, present.slot) && left.uid !== present.uid);
}

/** A board that is finished or untouched is kept only until the next is left. */
export function leaveBoard(attempt: Attempt): void {
  const kept = leftBoards().filter((left) => isStarted(left) && left.uid !== attempt.uid);
  keep([...kept, attempt]);
}

/** `present` goes to the back, so that going back again reaches every board in turn. */
export function swapBoards(present: Attempt, previous: Attempt): void {
  const others = leftBoards().filter(({ uid }) => uid !== previous.uid && uid !== present.uid);
  keep(isStarted(present) || hasBeenSolved(present) ? [present, ...others] : others);
}

function inSlot(attempt: Attempt, slot: Slot): boolean {
  return slotPath(attempt.slot) === slotPath(slot);
}

function keep(attempts: Attempt[]): void {
  const light = (left: Attempt): Attempt => {
    const { undo, redo } = historyOf(left);
    return withHistory(left, { undo: undo.slice(-STROKES_KEPT), redo: redo.slice(-STROKES_KEPT) });
  };
  write(KEY, attempts.slice(-BOARDS_KEPT).map(light));
}
