/** A climb: boards from memory, each with one more waypoint, until the third slip (W16). */
import type { Attempt, Climb, Memory } from "./attempt";
import { FACTS, type GameName } from "./facts";

export const CLIMB_SLIPS = 3;
const PREVIEW_MS_A_WAYPOINT = 1500;

/** One is stored for each board solved, so that a climb that is never ended counts too. */
export interface ClimbResult {
  uid: string;
  game: GameName;
  span: number;
  at: number;
}

export function climbMemory(waypoints: number): Memory {
  return { previewMs: PREVIEW_MS_A_WAYPOINT * waypoints, stones: true, peeks: 0 };
}

/** The climb with the board in play counted in. */
export function climbSoFar({ climb, slips, solved, board }: Attempt): Climb | undefined {
  return (
    climb && {
      uid: climb.uid,
      slips: climb.slips + (slips?.length ?? 0),
      span: solved ? board.clues.length : climb.span,
    }
  );
}

export function isClimbLost(attempt: Attempt): boolean {
  const climb = climbSoFar(attempt);
  return !!climb && (attempt.shown || climb.slips >= CLIMB_SLIPS);
}

/** Lost, or solved right to the top. */
export function isClimbOver(attempt: Attempt): boolean {
  const span = climbSoFar(attempt)?.span ?? 0;
  return isClimbLost(attempt) || span === FACTS[attempt.board.game].climb?.most;
}

/** The span of each climb, oldest first. */
export function spansOf(results: readonly ClimbResult[]): ClimbResult[] {
  const rising = results.toSorted((a, b) => a.span - b.span);
  return [...new Map(rising.map((result) => [result.uid, result])).values()].sort(
    (a, b) => a.at - b.at,
  );
}

export function bestSpan(results: readonly ClimbResult[]): number | null {
  return results.reduce((best, { span }) => Math.max(best, span), 0) || null;
}
