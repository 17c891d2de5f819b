/** Boards that ship with the site: the almanac's dailies, the packs, and a stock for Unlimited. */
import { t } from "@lingui/core/macro";
import { dealer } from "../engine/client";
import { fetchOwn } from "../offline/version";
import type { BoardJson } from "../play/board";
import { type Day, monthOf } from "../play/dates";
import type { GameName } from "../play/facts";
import { customOf } from "../play/level";
import { setOf } from "../play/packNames";
import { COURSE, type PackFacts } from "../play/packs";
import { BoardError } from "../play/wellFormed";

const fetched = new Map<string, Promise<unknown>>();

async function fetchData(path: string): Promise<unknown> {
  const response = await fetchOwn(`data/${path}.json`).catch(() => null);
  if (!response?.ok) throw new Error(t`Part of the site could not be fetched. Are you offline?`);
  return response.json();
}

/** A file is fetched when first wanted, and again only if that failed. */
export function siteData<T>(path: string): Promise<T> {
  const data = fetched.get(path) ?? fetchData(path);
  fetched.set(path, data);
  data.catch(() => fetched.delete(path));
  return data as Promise<T>;
}

/** Null if it cannot be fetched. The dealer is then merely waited for, which is not worth telling. */
export function starters(game: GameName, level: string): Promise<BoardJson[] | null> {
  const stock = customOf(level)
    ? siteData<Record<string, BoardJson[]>>("starters/sized").then(
        (sizes) => sizes[`${game}/${level}`] ?? [],
      )
    : siteData<BoardJson[]>(`starters/${game}-${level}`);
  return stock.catch(() => null);
}

/** A month's dailies by key. It is empty beyond the almanac. */
export async function almanacMonth(month: string): Promise<Record<string, BoardJson>> {
  const months = await siteData<string[]>("almanac/months");
  return months.includes(month) ? siteData(`almanac/${month}`) : {};
}

export function dailyKey(game: GameName, level: string | null, day: Day): string {
  return level ? `${day}/${game}/${level}` : `${day}/${game}`;
}

export async function dailyBoard(
  game: GameName,
  level: string | null,
  day: Day,
): Promise<BoardJson> {
  // A month that fails to load is an error: a live deal might not be the board that others get.
  const board = (await almanacMonth(monthOf(day)))[dailyKey(game, level, day)];
  return board ?? dealer.ask("daily", { game, date: day, ...(level && { level }) });
}

export function packIndex(): Promise<PackFacts[]> {
  return siteData("packs/index");
}

/** In rising rating, or in the order of a set's maker. */
export async function packBoards(pack: string): Promise<readonly BoardJson[]> {
  const set = setOf(pack);
  if (set) return set.boards;
  if (pack !== COURSE && !(await packIndex()).some(({ name }) => name === pack))
    throw new BoardError(t`There is no pack of that name.`);
  return siteData(`packs/${pack}`);
}

export async function packBoard(pack: string, number: number): Promise<BoardJson> {
  const boards = await packBoards(pack);
  const board = boards[number - 1];
  const last = boards.length;
  if (!board) throw new BoardError(t`The boards of this pack run from 1 to ${last}.`);
  return board;
}
