/** Results are facts that never change; every record is worked out from them. */
import { type Attempt, type Score, scoreOf } from "./attempt";
import type { Board } from "./board";
import { addDays, type Day } from "./dates";
import type { GameName } from "./facts";
import { isFlawless } from "./slips";

export interface Result extends Score {
  uid: string;
  game: GameName;
  level: string;
  board: string;
  /** A daily's own date. */
  day: Day | null;
  /** When it happened, in milliseconds since 1970. */
  at: number;
  /** False where a Waypoints board ended the run: by a peek, Show solution or being left (W9). */
  solved: boolean;
  /** A daily finished by the end of the day after its own (A7). */
  onTime: boolean;
  /** It was imported for a daily that had a result already, and counts for the streak alone. */
  streakOnly?: boolean | undefined;
}

/** Null for what sets no records: replays, linked boards, lessons and practice (A13). */
export function resultOf(board: Board, attempt: Attempt, at: number, today: Day): Result | null {
  const { slot, uid, solved } = attempt;
  if (attempt.replay || (slot.mode !== "daily" && slot.mode !== "unlimited")) return null;
  const day = slot.mode === "daily" ? slot.day : null;
  return {
    ...{ uid, at, day, solved },
    ...scoreOf(board, attempt),
    game: board.game,
    level: slot.level ?? attempt.board.level ?? `${board.width}x${board.height}`,
    board: board.id,
    onTime: day !== null && today <= addDays(day, 1),
  };
}

/** What a result is the result of: a daily, or one game in Unlimited. */
export function subjectOf({ game, level, day, uid }: Result): string {
  return day ? `${game}/${level}/${day}` : uid;
}

/** The results that count, oldest first: those of each subject up to its first solve. */
export function firstResults(results: readonly Result[]): Result[] {
  const solved = new Set<string>();
  return results
    .toSorted((a, b) => a.at - b.at)
    .filter((result) => {
      if (result.streakOnly || solved.has(subjectOf(result))) return false;
      if (result.solved) solved.add(subjectOf(result));
      return true;
    });
}

export function keepsStreak({ solved, onTime, shown }: Result): boolean {
  return solved && onTime && !shown;
}

export function isTimed(result: Result): boolean {
  return result.solved && !result.hints && !result.shown;
}

export interface Run {
  current: number;
  longest: number;
}

export interface Records {
  /** Without the solution having been shown. */
  solved: number;
  shown: number;
  perfect: number;
  flawless: number;
  /** For each solve that counted them, oldest first. */
  slips: number[];
  /** The times that count, oldest first. */
  times: number[];
  best: number | null;
  median: number | null;
  noPeekRun: Run;
}

/** A board that was left ends the run, unless it is got back and solved before any other (W9, A14). */
function noPeekRunOf(results: readonly Result[]): Run {
  const run = { current: 0, longest: 0 };
  let unsolved: string[] = [];
  for (const { uid, solved, peeks, shown } of results) {
    if (solved) {
      const before = unsolved.every((other) => other === uid) ? run.current : 0;
      run.current = peeks || shown ? 0 : before + 1;
      run.longest = Math.max(run.longest, run.current);
      unsolved = [];
    } else unsolved.push(uid);
  }
  return unsolved.length ? { ...run, current: 0 } : run;
}

export function recordsOf(results: readonly Result[]): Records {
  const times = results.filter(isTimed).map(({ ms }) => ms);
  const sorted = [...times].sort((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return {
    solved: results.filter(({ solved, shown }) => solved && !shown).length,
    shown: results.filter(({ solved, shown }) => solved && shown).length,
    perfect: results.filter(({ perfect }) => perfect).length,
    flawless: results.filter((result) => result.solved && isFlawless(result)).length,
    slips: results.flatMap(({ solved, shown, slips }) => (solved && !shown ? (slips ?? []) : [])),
    times,
    best: sorted[0] ?? null,
    median: low === undefined || high === undefined ? null : (low + high) / 2,
    noPeekRun: noPeekRunOf(results),
  };
}

/** Today's board being still unsolved does not break the streak. */
export function streakOf(results: readonly Result[], today: Day): Run {
  const kept = results.filter(keepsStreak).flatMap(({ day }) => day ?? []);
  const lengths = new Map<Day, number>();
  let longest = 0;
  for (const day of kept.sort()) {
    const length = (lengths.get(addDays(day, -1)) ?? 0) + 1;
    lengths.set(day, length);
    longest = Math.max(longest, length);
  }
  return { current: lengths.get(today) ?? lengths.get(addDays(today, -1)) ?? 0, longest };
}

/** The streaks that get a moment of their own. */
export function isMilestone(days: number): boolean {
  return [3, 7, 14, 30, 50].includes(days) || (days > 0 && (days % 100 === 0 || days % 365 === 0));
}
