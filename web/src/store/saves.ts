import { signal } from "@preact/signals";
import { type Attempt, hasBeenSolved, isStarted } from "../play/attempt";
import { isClimbOver } from "../play/climb";
import { type Slot, slotKey } from "../play/slot";
import {
  type Entries,
  read,
  readAll,
  readDated,
  readLocal,
  recentKeys,
  tidy,
  write,
} from "./entries";
import { local } from "./local";
import { AttemptSchema } from "./schemas";

const PREFIX = "save/";
const KEPT_LOCALLY = 24;
const MOMENT_MS = 30 * 60_000;

export function saveKey(slot: Slot): string {
  return PREFIX + slotKey(slot);
}

/** The keys of saves that could not be read, and so must not be written over. */
export const unread = signal<readonly string[]>([]);

/** While a slot's save cannot be read, play there is saved beside it. */
const standInKey = (slot: Slot): string => `${saveKey(slot)}#stand-in`;

function keyInUse(slot: Slot): string {
  return unread.peek().includes(saveKey(slot)) ? standInKey(slot) : saveKey(slot);
}

export async function loadSave(slot: Slot): Promise<Attempt | null> {
  const key = saveKey(slot);
  const saved = await read(key, AttemptSchema).catch(() => undefined);
  const others = unread.peek().filter((other) => other !== key);
  unread.value = saved === undefined ? [...others, key] : others;
  const standIn = readLocal(standInKey(slot), AttemptSchema);
  if (saved === undefined || !standIn) return saved ?? standIn;
  local.remove(standInKey(slot));
  if (!saved) save(standIn);
  else if (isStarted(standIn) && slot.mode !== "linked") save(asSpare(standIn));
  return saved ?? standIn;
}

export function save(attempt: Attempt, at?: number): void {
  const { mode } = attempt.slot;
  if (mode !== "lesson" && mode !== "guide") write(keyInUse(attempt.slot), attempt, at);
}

/** Whether the slot's board is unsolved, and either drawn on or on screen a moment ago. */
export function isInPlay(slot: Slot): boolean {
  const entry = readDated(keyInUse(slot), AttemptSchema);
  if (!entry || hasBeenSolved(entry.data)) return false;
  return entry.data.revision > 0 || Date.now() - entry.at < MOMENT_MS;
}

/** A game pushed out of its slot by another is kept as a linked board, where it can be resumed. */
export function asSpare(attempt: Attempt): Attempt {
  return { ...attempt, climb: undefined, slot: { mode: "linked", id: attempt.board.id } };
}

/** Take the slot back from another tab's game, without losing that game. */
export function displace(rival: Attempt, own: Attempt): void {
  const key = saveKey(asSpare(own).slot);
  if (readLocal(key, AttemptSchema)?.uid === own.uid) local.remove(key);
  if (isStarted(rival)) save(asSpare(rival));
}

/** Every save whose slot's key starts with `path`. */
export function savesUnder(path: string): Promise<Entries<Attempt>> {
  return readAll(PREFIX + path, AttemptSchema);
}

/** Whether a board has been begun and not finished, or a trial or a climb is waiting on it. */
export function isUnderWay(attempt: Attempt): boolean {
  if (attempt.climb) return !isClimbOver(attempt) && attempt.revision + attempt.climb.span > 0;
  return isStarted(attempt) || attempt.trial !== undefined;
}

/** The saves in localStorage, last played first. Each is read only when it is asked for. */
export function* recentSaves(): Generator<Attempt> {
  for (const key of recentKeys(PREFIX)) {
    const attempt = readLocal(key, AttemptSchema);
    if (attempt) yield attempt;
  }
}

/** Hear of the slot's save being written by another tab. */
export function watchSave(slot: Slot, changed: (attempt: Attempt) => void): () => void {
  return local.watch(keyInUse(slot), () => {
    const attempt = readLocal(keyInUse(slot), AttemptSchema);
    if (attempt) changed(attempt);
  });
}

export function tidySaves(): Promise<void> {
  return tidy(PREFIX, KEPT_LOCALLY);
}
