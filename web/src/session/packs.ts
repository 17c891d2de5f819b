import { t } from "@lingui/core/macro";
import { type Attempt, isStarted } from "../play/attempt";
import { FACTS, GAME_NAMES, type ShapeName } from "../play/facts";
import { packKey, SET_KEY, setOf } from "../play/packNames";
import { COURSE, starsByNumber } from "../play/packs";
import { type BoardSet, codeLabel, setCode } from "../play/sets";
import { dataOf } from "../store/entries";
import { awards } from "../store/progress";
import { savesUnder } from "../store/saves";
import { packBoards } from "../supply/site";
import { levelLabel, SHAPE_NAMES } from "./game";

function setTitle({ title, boards }: BoardSet): string {
  return title || codeLabel(setCode(boards));
}

/** A pack's name is its game's, then its size or shape. */
export function packLabel(pack: string): string {
  const set = setOf(pack);
  if (set) return setTitle(set);
  const kind = pack.slice(pack.indexOf("-") + 1);
  return SHAPE_NAMES[kind as ShapeName] ?? levelLabel(kind);
}

export function packTitle(pack: string): string {
  const set = setOf(pack);
  if (set) return setTitle(set);
  const game = GAME_NAMES.find((name) => pack.startsWith(`${name}-`));
  if (game) return `${FACTS[game].title} ${packLabel(pack)}`;
  return pack === COURSE ? t`The course` : t`Packs`;
}

/** For each board solved, by its number, whether it has a star. */
export async function packProgress(pack: string): Promise<Map<number, boolean>> {
  return starsByNumber(await awards.under(`${packKey(pack)}/`));
}

export async function packSaves(pack: string): Promise<Attempt[]> {
  return dataOf(await savesUnder(`packs/${packKey(pack)}/`));
}

/** The names of the sets that have been played, the latest first. */
export async function playedSets(): Promise<string[]> {
  const { entries } = await savesUnder(`packs/${SET_KEY}`);
  const names = [...entries.values()]
    .sort((a, b) => b.at - a.at)
    .flatMap(({ data: { slot } }) => (slot.mode === "pack" ? [slot.pack] : []));
  const distinct = [...new Set(names)];
  const keys = distinct.map(packKey);
  return distinct.filter((name, index) => keys.indexOf(packKey(name)) === index);
}

/** The numbers of the boards that have been begun and not finished. */
export async function startedBoards(pack: string): Promise<Set<number>> {
  const saves = (await packSaves(pack)).filter(isStarted);
  return new Set(saves.flatMap(({ slot }) => (slot.mode === "pack" ? [slot.number] : [])));
}

export interface PackStanding {
  count: number;
  /** As `packProgress` gives it. */
  progress: Map<number, boolean>;
  /** The next board still to solve, going round to the first. There is none in a finished pack. */
  unsolved: number | undefined;
  /** In the course, the technique whose lesson comes before that board. */
  lesson: string | undefined;
}

/** Null if the pack cannot be fetched. */
export async function packStanding(pack: string, after: number): Promise<PackStanding | null> {
  const [boards, progress] = await Promise.all([
    packBoards(pack).catch(() => null),
    packProgress(pack),
  ]);
  if (!boards) return null;
  const numbers = boards.map((_, index) => ((after + index) % boards.length) + 1);
  const unsolved = numbers.find((number) => !progress.has(number));
  const techniqueOf = (number = 0): string | undefined => boards[number - 1]?.technique;
  const technique = techniqueOf(unsolved);
  const begun = [...progress.keys()].some((number) => techniqueOf(number) === technique);
  return {
    count: boards.length,
    progress,
    unsolved,
    lesson: begun ? undefined : technique,
  };
}
