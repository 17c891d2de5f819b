/** How a solve stands among the player's others. */
import { localDay } from "../play/dates";
import { awardOf } from "../play/packs";
import { isTimed, keepsStreak, recordsOf, resultOf } from "../play/records";
import { levelResults } from "../store/results";
import { streak } from "./dailies";
import type { Session } from "./session";

export interface Honours {
  /** The records that the solve set, and its star. */
  records: string[];
  /** The streak that it kept alive, in days. */
  streak: number;
  /** The median of the level's earlier times. */
  median: number | null;
}

export const NO_HONOURS: Honours = { records: [], streak: 0, median: null };

/** For a replay these are the first solve's. */
export async function honoursOf({ game, board, attempt, memory }: Session): Promise<Honours> {
  if (awardOf(board, attempt.peek())?.star) return { ...NO_HONOURS, records: ["★ Star earned"] };
  const own = resultOf(board, { ...attempt.peek(), replay: false }, 0, localDay(new Date()));
  if (!own) return NO_HONOURS;
  const results = await levelResults(own.game, own.level);
  const index = results.findIndex(({ uid }) => uid === own.uid);
  const result = results[index];
  if (!result?.solved) return NO_HONOURS;
  const before = recordsOf(results.slice(0, index));
  const run = recordsOf(results.slice(0, index + 1)).noPeekRun.longest;
  const records = [
    isTimed(result) && before.best !== null && result.ms < before.best && "New best time",
    memory !== undefined &&
      run > Math.max(1, before.noPeekRun.longest) &&
      `New longest run: ${run}`,
  ].filter((record) => record !== false);
  // The game's streak, as the home page shows it, counted up to the board's own date.
  const days = result.day && keepsStreak(result) ? await streak(game, null, result.day) : null;
  return { records, streak: days?.current ?? 0, median: result.shown ? null : before.median };
}
