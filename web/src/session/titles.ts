import { t } from "@lingui/core/macro";
import { dateLabel } from "../language/dates";
import { FACTS } from "../play/facts";
import type { Slot } from "../play/slot";
import { levelLabel } from "./game";
import { packTitle } from "./packs";

export function packBoardTitle(packName: string, number: number): string {
  return t`${packName} · board ${number}`;
}

/** What a slot is called away from its own screen. */
export function slotTitle(slot: Slot): string {
  if (slot.mode === "linked") return t`A shared board`;
  if (slot.mode === "pack") return packBoardTitle(packTitle(slot.pack), slot.number);
  const level = "level" in slot && slot.level && levelLabel(slot.level);
  const day = slot.mode === "daily" && dateLabel(slot.day);
  return [
    FACTS[slot.game].title,
    slot.mode === "trial" && t`Time trial`,
    slot.mode === "climb" && t`Climb`,
    level,
    day,
  ]
    .filter(Boolean)
    .join(" · ");
}
