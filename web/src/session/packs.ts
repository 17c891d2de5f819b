import { isStarted } from "../play/attempt";
import { FACTS, GAME_NAMES } from "../play/facts";
import { COURSE, starsByNumber } from "../play/packs";
import { dataOf } from "../store/entries";
import { awards } from "../store/progress";
import { savesUnder } from "../store/saves";
import { packBoards } from "../supply/site";
import { levelLabel } from "./game";

/** A pack's name is its game's, then its size or shape. */
export function packLabel(pack: string): string {
  return levelLabel(pack.slice(pack.indexOf("-") + 1));
}

export function packTitle(pack: string): string {
  const game = GAME_NAMES.find((name) => pack.startsWith(`${name}-`));
  if (game) return `${FACTS[game].title} ${packLabel(pack)}`;
  return pack === COURSE ? "The course" : "Packs";
}

/** For each board solved, by its number, whether it has a star. */
export async function packProgress(pack: string): Promise<Map<number, boolean>> {
  return starsByNumber(await awards.under(`${pack}/`));
}

/** The numbers of the boards that have been begun and not finished. */
export async function startedBoards(pack: string): Promise<Set<number>> {
  const saves = dataOf(await savesUnder(`packs/${pack}/`)).filter(isStarted);
  return new Set(saves.flatMap(({ slot }) => (slot.mode === "pack" ? [slot.number] : [])));
}

export interface PackStanding {
  count: number;
  /** As `packProgress` gives it. */
  progress: Map<number, boolean>;
  /** The next board still to solve, going round to the first. There is none in a finished pack. */
  unsolved: number | undefined;
}

/** Null if the pack cannot be fetched. */
export async function packStanding(pack: string, after: number): Promise<PackStanding | null> {
  const [boards, progress] = await Promise.all([
    packBoards(pack).catch(() => null),
    packProgress(pack),
  ]);
  if (!boards) return null;
  const numbers = boards.map((_, index) => ((after + index) % boards.length) + 1);
  return {
    count: boards.length,
    progress,
    unsolved: numbers.find((number) => !progress.has(number)),
  };
}
