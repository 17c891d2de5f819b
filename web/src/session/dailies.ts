/** How a game's dailies stand. */

import { t } from "@lingui/core/macro";
import { isStarted } from "../play/attempt";
import type { BoardJson } from "../play/board";
import { addDays, type Day, monthOf } from "../play/dates";
import { keepsStreak, type Run, streakOf } from "../play/records";
import { dailyPath } from "../play/slot";
import { dataOf } from "../store/entries";
import { allDailyResults, dailyResults } from "../store/results";
import { savesUnder } from "../store/saves";
import { lastLevel } from "../store/settings";
import { almanacMonth, dailyKey } from "../supply/site";
import { timeLabel } from "../ui/words";
import { type Game, levelNames } from "./game";

export interface Standing {
  /** `shown` is finished, but only through Show solution. */
  status: "solved" | "shown" | "started" | "new";
  ms?: number;
  shown?: boolean;
}

export function standingText({ status, ms, shown }: Standing): string {
  const time = timeLabel(ms);
  return {
    solved: t({
      message: `solved in ${time}`,
      comment: "How a daily stands, read after its name.",
    }),
    shown: t`finished, solution shown`,
    started: shown
      ? t`started, solution shown`
      : t({ message: "started", comment: "How a daily stands, read after its name." }),
    new: t`not started`,
  }[status];
}

export function isFinished({ status }: Standing): boolean {
  return status === "solved" || status === "shown";
}

/** The levels behind a daily: its own, or all of them where the weekday decides. */
function levelsOf(game: Game, level: string | null): string[] {
  return level ? [level] : levelNames(game);
}

/** The days that have been played, among those whose date starts with `when`. */
export async function standings(
  game: Game,
  level: string | null,
  when: string,
): Promise<Map<Day, Standing>> {
  const [results, saves] = await Promise.all([
    dailyResults(game.name, levelsOf(game, level), when),
    savesUnder(`${dailyPath(game.name, level)}/${when}`),
  ]);
  const found = new Map<Day, Standing>();
  for (const attempt of dataOf(saves)) {
    const { slot, shown } = attempt;
    if (slot.mode === "daily" && isStarted(attempt))
      found.set(slot.day, { status: "started", shown });
  }
  for (const { day, ms, solved, shown } of results)
    if (day && (solved || shown)) found.set(day, { status: shown ? "shown" : "solved", ms, shown });
  return found;
}

export function dailiesOn(game: Game, day: Day): Promise<(Standing & { level: string | null })[]> {
  return Promise.all(
    game.dailies.map(async (level) => ({
      level,
      ...((await standings(game, level, day)).get(day) ?? { status: "new" as const }),
    })),
  );
}

/** With no level, a day counts if any of its dailies does. */
export async function streak(game: Game, level: string | null, today: Day): Promise<Run> {
  const run = streakOf(await allDailyResults(game.name, levelsOf(game, level)), today);
  return { ...run, current: run.current || (await streakAtStake(game, level, today)).days };
}

/** The streak that ends tonight unless yesterday's daily is solved (A7), and where that is played. */
export async function streakAtStake(
  game: Game,
  level: string | null,
  today: Day,
): Promise<{ days: number; path?: string }> {
  const day = addDays(today, -1);
  const results = await allDailyResults(game.name, levelsOf(game, level));
  const kept = results.some((result) => result.day === day && keepsStreak(result));
  const days = kept ? 0 : streakOf(results, day).current;
  const open = (days ? await dailiesOn(game, day) : []).find(
    (daily) => (!level || daily.level === level) && !daily.shown && !isFinished(daily),
  );
  return open ? { days, path: `${dailyPath(game.name, open.level)}/${day}` } : { days: 0 };
}

/** The daily level to open when none is named: the one last played. */
export function usualDaily(game: Game): string | null {
  const last = lastLevel(game.name, "daily") ?? game.defaultLevel;
  return game.dailies.includes(last) ? last : (game.dailies[0] ?? null);
}

export function entryPath(game: Game): string {
  return game.Start ? game.name : dailyPath(game.name, usualDaily(game));
}

/** Where a board is played if it is today's or yesterday's daily (A13). */
export async function recentDailyPath(
  game: Game,
  { id, width }: BoardJson,
  today: Day,
): Promise<string | null> {
  // Other boards need not wait for the almanac.
  if (!game.levels.some(({ side }) => side === width)) return null;
  for (const day of [today, addDays(today, -1)]) {
    const boards = await almanacMonth(monthOf(day));
    const level = game.dailies.find((name) => boards[dailyKey(game.name, name, day)]?.id === id);
    if (level !== undefined) return dailyPath(game.name, level) + (day === today ? "" : `/${day}`);
  }
  return null;
}
