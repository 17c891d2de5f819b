/** The words of the result, under its title. A small phone has room for two lines. */

import { plural, t } from "@lingui/core/macro";
import { type Attempt, type Score, scoreOf } from "../play/attempt";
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

export const STAR_EARNED = `★ ${t`Star earned`}`;

const NO_STAR: Record<StarFault, string> = {
  shown: t`No star: this board’s solution has been shown.`,
  hint: t`No star: you took a hint. Restart to try without.`,
  "pick-ups": t`No star: Restart, and pick each pair up only once.`,
};

export function milestoneText(milestone: Milestone): string {
  switch (milestone.kind) {
    case "streak": {
      const { days } = milestone;
      return plural(days, { one: "# day in a row!", other: "# days in a row!" });
    }
    case "day": {
      const game = milestone.game?.title;
      return game ? t`Today’s ${game} is all done!` : t`Every daily is done today!`;
    }
    case "pack": {
      const { stars, count } = milestone;
      return stars === count
        ? t`Pack finished, with every star!`
        : plural(count, {
            one: `Pack finished, with ${stars} of # star!`,
            other: `Pack finished, with ${stars} of # stars!`,
          });
    }
  }
}

/** In whole seconds, as the two times are shown, so that the sum comes out. */
function gainOn(other: number, ms: number): [gain: number, gap: string, other: string] {
  const gain = 1000 * (Math.floor(other / 1000) - Math.floor(ms / 1000));
  return [gain, timeLabel(Math.abs(gain)), timeLabel(other)];
}

function againstMedian(ms: number, median: number): string {
  const [gain, gap, time] = gainOn(median, ms);
  if (!gain) return t`Level with your median of ${time}`;
  return gain > 0
    ? t`${gap} faster than your median of ${time}`
    : t`${gap} slower than your median of ${time}`;
}

function againstFriend(ms: number, toBeatMs: number): string {
  const [gain, gap, time] = gainOn(toBeatMs, ms);
  if (!gain) return t`Level with the time to beat, ${time}`;
  return gain > 0 ? t`You beat your friend’s ${time} by ${gap}` : t`The time to beat was ${time}`;
}

/** Where recall failed. The board rings the squares that were tried. */
export function forgottenText(attempt: Attempt): string | false {
  const numbers = forgotten(attempt).join(", ");
  return (
    numbers !== "" &&
    t({
      message: `Slipped when looking for: ${numbers}`,
      comment: "A list of waypoint numbers, such as 1, 4",
    })
  );
}

function firstResult(session: Session, first: Score): string {
  const time = timeLabel(first.ms);
  return [t`First result: ${time}`, ...details(session, first)].join(" · ");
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
    return [{ earned: [], rest: [t`Bigger boards work just the same way.`] }];
  const score = scoreOf(board, attempt);
  const {
    streak = 0,
    bestTime,
    longestRun,
    median,
    milestone,
  } = (replay && slot.mode !== "pack" ? undefined : achieved) ?? {};
  const fault = achieved?.hasStar === false && starFault(board, attempt);
  const kept = streak > 1 && milestone?.kind !== "streak" ? [streakText(streak)] : [];
  const earned = [
    milestone && milestoneText(milestone),
    bestTime && t`New best time`,
    !milestone && longestRun && t`New longest run: ${longestRun}`,
  ].filter((part) => typeof part === "string");
  const remarks = [
    fault && NO_STAR[fault],
    forgottenText(attempt),
    toBeatMs !== undefined && againstFriend((first ?? score).ms, toBeatMs),
    first && firstResult(session, first),
  ].filter((part) => typeof part === "string");
  if (!earned.length && !remarks.length && median !== undefined)
    remarks.push(againstMedian(score.ms, median));
  return [
    {
      earned: earnsStar(session) ? [STAR_EARNED] : kept,
      rest: [...details(session, score), ...(replay ? [t`Replay`] : [])],
    },
    { earned, rest: remarks.slice(0, 1) },
    ...remarks.slice(1).map((remark) => ({ earned: [], rest: [remark] })),
  ];
}
