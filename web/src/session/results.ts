import { climbSoFar } from "../play/climb";
import { localDay } from "../play/dates";
import { awardOf } from "../play/packs";
import { resultOf } from "../play/records";
import type { Slot } from "../play/slot";
import { awards, climbs } from "../store/progress";
import { addResult } from "../store/results";
import { rememberLevel } from "../store/settings";
import type { Session } from "./session";

/** Stands for a level in Statistics, where a game's dailies change level with the weekday. */
export const ALL_DAILIES = "daily";

/** The same for climbs. */
export const CLIMBS = "climb";

/** The level whose statistics the slot's results join, where the slot alone says. */
export function statsLevel(slot: Slot): string | null {
  if (slot.mode === "climb") return CLIMBS;
  return "level" in slot ? (slot.level ?? ALL_DAILIES) : null;
}

/** Store how the attempt stands, if it is of a kind that sets records. */
export function recordResult(session: Session): void {
  const attempt = session.attempt.peek();
  const award = awardOf(session.board, attempt);
  if (award) awards.add(award);
  const climb = attempt.solved && climbSoFar(attempt);
  if (climb)
    climbs.add({ uid: climb.uid, game: session.game.name, span: climb.span, at: Date.now() });
  const result = resultOf(session.board, attempt, Date.now(), localDay(new Date()));
  if (!result) return;
  addResult(result);
  rememberLevel(result.game, "stats", statsLevel(session.slot) ?? result.level);
}

/** Leaving a board unsolved after its preview ends the run, whichever board is next (W9). */
export function recordLeaving(session: Session): void {
  const { solved, previewMs } = session.attempt.peek();
  if (session.memory && !solved && !previewMs) recordResult(session);
}
