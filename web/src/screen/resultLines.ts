/** The words of the result, under its title. A small phone has room for two lines. */

import { type Attempt, scoreOf } from "../play/attempt";
import { type StarFault, starFault } from "../play/packs";
import { forgotten } from "../play/slips";
import type { Achievements, Milestone } from "../session/achievements";
import type { Session } from "../session/session";
import { timeLabel } from "../ui/words";
import { details, streakText } from "./share";

/** What was earned stands out, before the rest. */
export interface ResultLine {
  earned: string[];
  rest: string[];
}

export const STAR_EARNED = "★ Star earned";

const NO_STAR: Record<StarFault, string> = {
  shown: "No star: this board’s solution has been shown.",
  hint: "No star: you took a hint. Restart to try without.",
  "pick-ups": "No star: Restart, and pick each pair up only once.",
};

export function milestoneText(milestone: Milestone): string {
  switch (milestone.kind) {
    case "streak":
      return `${milestone.days} days in a row!`;
    case "day":
      return milestone.game
        ? `Today’s ${milestone.game.title} is all done!`
        : "Every daily is done today!";
    case "pack":
      return milestone.stars === milestone.count
        ? "Pack finished, with every star!"
        : `Pack finished, with ${milestone.stars} of ${milestone.count} stars!`;
  }
}

/** In whole seconds, as the two times are shown, so that the sum comes out. */
function gainOn(other: number, ms: number): [gain: number, gap: string, other: string] {
  const gain = 1000 * (Math.floor(other / 1000) - Math.floor(ms / 1000));
  return [gain, timeLabel(Math.abs(gain)), timeLabel(other)];
}

function againstMedian(ms: number, median: number): string {
  const [gain, gap, time] = gainOn(median, ms);
  if (!gain) return `Level with your median of ${time}`;
  return gain > 0
    ? `${gap} faster than your median of ${time}`
    : `${gap} slower than your median of ${time}`;
}

function againstFriend(ms: number, toBeatMs: number): string {
  const [gain, gap, time] = gainOn(toBeatMs, ms);
  if (!gain) return `Level with the time to beat, ${time}`;
  return gain > 0 ? `You beat your friend’s ${time} by ${gap}` : `The time to beat was ${time}`;
}

/** Where recall failed. The board rings the squares that were tried. */
export function forgottenText(attempt: Attempt): string | false {
  const numbers = forgotten(attempt);
  return numbers.length > 0 && `Slipped when looking for: ${numbers.join(", ")}`;
}

export function earnsStar({ slot, board, attempt }: Session): boolean {
  return slot.mode === "pack" && !starFault(board, attempt.peek());
}

/** How the solve went, and then what it compares with. */
export function resultLines(session: Session, achieved: Achievements | undefined): ResultLine[] {
  const { board } = session;
  const attempt = session.attempt.peek();
  const { slot, replay, first, toBeatMs } = attempt;
  if (slot.mode === "lesson")
    return [{ earned: [], rest: ["Bigger boards work just the same way."] }];
  const score = scoreOf(board, attempt);
  const {
    streak = 0,
    bestTime,
    longestRun,
    median,
    milestone,
  } = (replay && slot.mode !== "pack" ? undefined : achieved) ?? {};
  const fault = achieved?.hasStar === false && starFault(board, attempt);
  const earned = [
    milestone && milestoneText(milestone),
    bestTime && "New best time",
    !milestone && longestRun && `New longest run: ${longestRun}`,
  ].filter((part) => typeof part === "string");
  const remarks = [
    fault && NO_STAR[fault],
    forgottenText(attempt),
    toBeatMs !== undefined && againstFriend((first ?? score).ms, toBeatMs),
    first && [`First result: ${timeLabel(first.ms)}`, ...details(session, first)].join(" · "),
  ].filter((part) => typeof part === "string");
  if (!earned.length && !remarks.length && median !== undefined)
    remarks.push(againstMedian(score.ms, median));
  return [
    {
      earned: earnsStar(session) ? [STAR_EARNED] : streak > 1 ? [streakText(streak)] : [],
      rest: [...details(session, score), ...(replay ? ["Replay"] : [])],
    },
    { earned, rest: remarks.slice(0, 1) },
    ...remarks.slice(1).map((remark) => ({ earned: [], rest: [remark] })),
  ];
}
