import type { Day } from "./dates";
import type { GameName } from "./facts";
import { levelPath } from "./level";
import { packKey, packPath, setOf } from "./packNames";

/** Where a board is played. Each slot has one save (A6). A level may be custom (level.ts). */
export type Slot =
  | { mode: "daily"; game: GameName; level: string | null; day: Day }
  | { mode: "unlimited" | "practice"; game: GameName; level: string }
  | { mode: "lesson"; game: GameName }
  | { mode: "guide"; game: GameName }
  | { mode: "climb"; game: GameName }
  | { mode: "trial"; game: GameName }
  | { mode: "pack"; pack: string; number: number }
  | { mode: "linked"; id: string };

/** A trial has a page of its own, which finds its own boards. */
export type PlaySlot = Exclude<Slot, { mode: "trial" }>;

/** Whether one board follows another in the slot, whenever the player asks. */
export function isEndless(slot: Slot): slot is Extract<Slot, { mode: "unlimited" | "practice" }> {
  return slot.mode === "unlimited" || slot.mode === "practice";
}

/** A set's maker may switch off hints and Show solution (K3). */
export function allows(slot: Slot, help: "hints" | "solutions"): boolean {
  return slot.mode !== "pack" || (setOf(slot.pack)?.[help] ?? true);
}

/** What the slot's save is stored under: its route, but for a set's, which is too long. */
export function slotKey(slot: Slot): string {
  return slot.mode === "pack" ? `packs/${packKey(slot.pack)}/${slot.number}` : slotPath(slot);
}

/** The slot's route. */
export function slotPath(slot: Slot): string {
  switch (slot.mode) {
    case "daily":
      return `${dailyPath(slot.game, slot.level)}/${slot.day}`;
    case "lesson":
      return `${slot.game}/learn`;
    case "guide":
    case "climb":
    case "trial":
      return `${slot.game}/${slot.mode}`;
    case "pack":
      return `${packPath(slot.pack)}/${slot.number}`;
    case "linked":
      return `board/${slot.id}`;
    default:
      return `${slot.game}/${slot.mode}/${levelPath(slot.level)}`;
  }
}

/** Without a level where the game has one daily a day. */
export function dailyPath(game: GameName, level: string | null): string {
  return level ? `${game}/daily/${level}` : `${game}/daily`;
}
