/** A time trial: as many small boards as possible in a few minutes. */
import type { GameName } from "./facts";

export const TRIAL_MINUTES = [1, 2, 4];

/** How a trial stood when the board now in play appeared. It is saved with that board. */
export interface Trial {
  uid: string;
  minutes: number;
  solved: number;
  spentMs: number;
}

export interface TrialResult {
  uid: string;
  game: GameName;
  minutes: number;
  solved: number;
  /** How long it had run, if the player ended it early. That is told once, and not stored. */
  endedAfterMs?: number;
}

/** `ms` is the clock of the board in play. */
export function msLeft({ minutes, spentMs }: Trial, ms: number): number {
  return Math.max(0, minutes * 60_000 - spentMs - ms);
}

/** The trial once the board in play is left, solved or not. A solve counts if it came in time. */
export function afterBoard(trial: Trial, board: { ms: number; solved: boolean }): Trial {
  const counts = board.solved && msLeft(trial, board.ms) > 0;
  return { ...trial, solved: trial.solved + Number(counts), spentMs: trial.spentMs + board.ms };
}

export function bestTrial(results: readonly TrialResult[], minutes: number): number | null {
  const counts = results.flatMap((result) => (result.minutes === minutes ? [result.solved] : []));
  return counts.length ? Math.max(...counts) : null;
}
