import type { Face } from "../board/describe";
import type { Node } from "../play/board";
import { settings } from "../store/settings";
import type { PlayState } from "./state";

/** What a clue shows. Only a game from memory hides any (W3, W4, W7). */
export function faceOf({ memory, slot, phase, lines, peeking }: PlayState, node: Node): Face {
  if (!memory) return "shown";
  if (phase.value === "paused") return "hidden";
  if (phase.value !== "playing" || peeking.value || lines.value[0]?.includes(node))
    return settings.value.pegs || slot.mode === "guide" ? "pictured" : "shown";
  return memory.stones ? "stone" : "hidden";
}
