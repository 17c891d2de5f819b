/** The boards that the player has lately had, which are not to be dealt again. */
import * as v from "valibot";
import type { GameName } from "../play/facts";
import { readLocal, write } from "./entries";

const KEPT = 500;
const Ids = v.array(v.string());

/** Oldest first. */
export function recentBoards(game: GameName): string[] {
  return readLocal(`lately/${game}`, Ids) ?? [];
}

export function addRecentBoards(game: GameName, ids: readonly string[]): void {
  const added = new Set(ids);
  write(
    `lately/${game}`,
    [...recentBoards(game).filter((id) => !added.has(id)), ...added].slice(-KEPT),
  );
}
