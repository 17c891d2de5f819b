/** Finds the board for a slot: its save if there is one, else a board from the supply. */
import { dailyBoard, linkedBoard, nextBoard, randomWord } from "../engine/supply";
import { memoryOf } from "../games/game";
import { GAMES } from "../games/games";
import { newAttempt } from "../play/attempt";
import type { BoardJson } from "../play/board";
import { localDay } from "../play/dates";
import { type Slot, slotPath } from "../play/slot";
import { loadSave } from "../store/saves";
import { Table } from "./table";

let freshFor: string | null = null;

/** The player has chosen to play this slot, so a board already solved there need not be shown. */
export function askForFresh(slot: Slot): void {
  freshFor = slotPath(slot);
}

export async function openTable(slot: Slot, leaving: AbortSignal): Promise<Table> {
  const saved = await loadSave(slot);
  const fresh = freshFor === slotPath(slot);
  freshFor = null;
  if (!saved || (fresh && (saved.solved || saved.replay))) return newTable(slot, leaving);
  // A daily that was only glanced at has not been begun, and so cannot be finished late (A7).
  const begun = saved.revision ? saved.begun : localDay(new Date());
  const table = new Table(GAMES[saved.board.game], { ...saved, begun });
  // A game from memory comes back paused, so that a reload grants no second look (W10).
  table.stepAway();
  return table;
}

export async function newTable(slot: Slot, leaving: AbortSignal): Promise<Table> {
  // Read before the wait, so that a daily opened just before midnight is begun on its own date.
  const begun = localDay(new Date());
  const board = await boardFor(slot, leaving);
  leaving.throwIfAborted();
  const game = GAMES[board.game];
  const attempt = newAttempt({ uid: randomWord(), slot, board, begun }, memoryOf(game, board));
  return new Table(game, attempt);
}

async function boardFor(slot: Slot, leaving: AbortSignal): Promise<BoardJson> {
  switch (slot.mode) {
    case "daily":
      return dailyBoard(slot.game, slot.level, slot.day);
    case "lesson":
      return GAMES[slot.game].lesson.board;
    case "linked":
      return linkedBoard(slot.id);
    default:
      return nextBoard(slot, leaving);
  }
}
