import { dateLabel } from "../language/dates";
import { FACTS } from "../play/facts";
import type { Slot } from "../play/slot";
import { levelLabel } from "./game";
import { packTitle } from "./packs";

/** What a slot is called away from its own screen. */
export function slotTitle(slot: Slot): string {
  if (slot.mode === "linked") return "A shared board";
  if (slot.mode === "pack") return `${packTitle(slot.pack)} · board ${slot.number}`;
  const level = "level" in slot && slot.level && levelLabel(slot.level);
  const day = slot.mode === "daily" && dateLabel(slot.day);
  return [
    FACTS[slot.game].title,
    slot.mode === "trial" && "Time trial",
    slot.mode === "climb" && "Climb",
    level,
    day,
  ]
    .filter(Boolean)
    .join(" · ");
}
