/** Packs of numbered boards, and what a player earns on them. */
import type { Attempt } from "./attempt";
import type { Board } from "./board";
import type { GameName, ShapeName } from "./facts";
import { packKey } from "./packNames";
import { rulesOf } from "./rules";

/** A line of the packs' index. A pack of one shape grows in size, and so has none. */
export interface PackFacts {
  name: string;
  game: GameName;
  size: [width: number, height: number] | null;
  shape: ShapeName | null;
  count: number;
}

/** The pack that teaches the techniques. It mixes games, and is not in the index. */
export const COURSE = "course";

/** A solve of a pack's board, numbered from 1. Without a star it is a tick. */
export interface Award {
  pack: string;
  number: number;
  star: boolean;
}

/** What keeps a solve from a star (K2). A replay can mend all but the first. */
export type StarFault = "shown" | "hint" | "pick-ups";

export function starFault(board: Board, attempt: Attempt): StarFault | null {
  const { hints, shown, moves, pickUps } = attempt;
  if (shown) return "shown";
  if (hints) return "hint";
  if (!rulesOf(board).hasPar) return null;
  // Where an older save did not count them, par shows that each pair was picked up once.
  const once =
    pickUps === undefined ? moves === board.size : pickUps <= rulesOf(board).lineCount(board);
  return once ? null : "pick-ups";
}

export function awardOf(board: Board, attempt: Attempt): Award | null {
  const { slot, solved } = attempt;
  if (slot.mode !== "pack" || !solved) return null;
  return { pack: packKey(slot.pack), number: slot.number, star: !starFault(board, attempt) };
}

/** For each board solved, by its number, whether it has a star. */
export function starsByNumber(awards: readonly Award[]): Map<number, boolean> {
  const stars = new Map<number, boolean>();
  for (const { number, star } of awards) stars.set(number, star || stars.get(number) === true);
  return stars;
}
