/** Slips of memory: a refused first square, or a waypoint tried out of turn (W13). */
import type { Attempt, Score } from "./attempt";
import { type Board, cluesMet } from "./board";
import type { Fault } from "./check";
import { isClimbLost } from "./climb";

export function withSlip(board: Board, attempt: Attempt, { code, node }: Fault): Attempt {
  const { slips, slipsAtGrowth = 0, lines } = attempt;
  if (!slips || (code !== "bad-start" && code !== "out-of-order")) return attempt;
  if (slips.slice(slipsAtGrowth).some((slip) => slip.node === node)) return attempt;
  const sought = cluesMet(board, lines[0] ?? []) + 1;
  const slipped = { ...attempt, slips: [...slips, { node, sought }] };
  return isClimbLost(slipped) ? { ...slipped, locked: true } : slipped;
}

/** A solve whose slips were not counted is not flawless, since nobody knows. */
export function isFlawless({ slips, peeks, shown }: Score): boolean {
  return slips === 0 && !peeks && !shown;
}

/** The numbers of the waypoints that the player was looking for when they slipped, rising. */
export function forgotten({ slips = [] }: Attempt): number[] {
  return [...new Set(slips.map(({ sought }) => sought))].sort((a, b) => a - b);
}
