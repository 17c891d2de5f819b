/** How a solve stands among the player's others. */
import { addDays, type Day, localDay } from "../play/dates";
import { awardOf } from "../play/packs";
import { isMilestone, isTimed, keepsStreak, recordsOf, resultOf } from "../play/records";
import { allDailyResults, wholeLevelResults } from "../store/results";
import { dailiesOn, isFinished, streak } from "./dailies";
import { type Game, type Games, levelNames } from "./game";
import { packStanding } from "./packs";
import type { Session } from "./session";

/** What gets a moment of its own. */
export type Milestone =
  | { kind: "streak"; days: number }
  | { kind: "pack"; stars: number; count: number }
  /** Every daily of today: those of one game, or of all. */
  | { kind: "day"; game: Game | null };

export interface Achievements {
  bestTime?: boolean;
  /** The no-peek run, if it is the longest yet. */
  longestRun?: number;
  /** The streak that it kept alive, in days. */
  streak?: number;
  /** The median of the level's earlier times. */
  median?: number;
  /** The pack's board has a star, from this solve or an earlier one. */
  hasStar?: boolean;
  milestone?: Milestone | undefined;
}

/** For a replay these are the first solve's. Nothing is claimed unless every result can be read. */
export async function achievementsOf(session: Session, games: Games): Promise<Achievements> {
  const { game, board, attempt, memory } = session;
  if (session.slot.mode === "pack") return inPack(session, session.slot.pack);
  const today = localDay(new Date());
  const own = resultOf(board, { ...attempt.peek(), replay: false }, 0, today);
  const results = (own && (await wholeLevelResults(own.game, own.level))) ?? [];
  const index = results.findIndex(({ uid, solved }) => solved && uid === own?.uid);
  const result = results[index];
  if (!result) return {};
  const { best, median, noPeekRun } = recordsOf(results.slice(0, index));
  const run = recordsOf(results.slice(0, index + 1)).noPeekRun.longest;
  // Times are shown in whole seconds, so a best must be better by one.
  const bestTime = isTimed(result) && best !== null && result.ms < best - (best % 1000);
  const found = {
    bestTime,
    ...(memory && run > Math.max(1, noPeekRun.longest) && { longestRun: run }),
    ...(median !== null && !result.shown && { median }),
  };
  const { day } = result;
  if (!day || !keepsStreak(result)) return found;

  // The game's streak, as the home page shows it. An older daily counts up to its own date.
  const days = (await streak(game, null, day < addDays(today, -1) ? day : today)).current;
  const sameDay = await allDailyResults(game.name, levelNames(game), day);
  const first = !sameDay.some((other) => keepsStreak(other) && other.at < result.at);
  const milestone: Milestone | undefined =
    first && isMilestone(days)
      ? { kind: "streak", days }
      : await finishedDay(game, games, day, today);
  return { ...found, streak: days, milestone };
}

async function finishedDay(
  game: Game,
  games: Games,
  day: Day,
  today: Day,
): Promise<Milestone | undefined> {
  const isDone = async (each: Game): Promise<boolean> =>
    (await dailiesOn(each, day)).every(isFinished);
  if (day !== today || !(await isDone(game))) return undefined;
  const all = await Promise.all(Object.values(games).map(isDone));
  if (all.every(Boolean)) return { kind: "day", game: null };
  return game.dailies.length > 1 ? { kind: "day", game } : undefined;
}

async function inPack({ board, attempt }: Session, pack: string): Promise<Achievements> {
  const award = awardOf(board, attempt.peek());
  const standing = award && (await packStanding(pack, award.number));
  if (!standing) return {};
  const { count, progress, unsolved } = standing;
  const stars = [...progress.values()].filter(Boolean).length;
  const finishes = !unsolved && (!attempt.peek().replay || (award.star && stars === count));
  return {
    hasStar: progress.get(award.number) === true,
    milestone: finishes ? { kind: "pack", stars, count } : undefined,
  };
}
