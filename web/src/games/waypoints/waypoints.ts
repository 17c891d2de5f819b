import { plural, t } from "@lingui/core/macro";
import type { Score } from "../../play/attempt";
import { FACTS } from "../../play/facts";
import { isFlawless } from "../../play/slips";
import type { PlayableGame } from "../../screen/context";
import { lessonBoard } from "../../session/game";
import type { PlayState } from "../../session/state";
import { onKey } from "./actions";
import { GUIDE_BOARD } from "./Guide";
import { help } from "./help";
import lesson from "./lesson.json";
import { PeekControl, Play } from "./Play";
import { Start } from "./Start";

function coach({ phase, lines }: PlayState): string {
  if (phase.value === "preview")
    return t`Remember where the numbers are. They are about to turn to stone.`;
  if (!lines.value.length) return t`Press the stone where the first number was, and drag.`;
  return t`Meet the stones in order and fill every square. Forgotten? Peek.`;
}

/** To one decimal place. */
function average(counts: number[]): number | null {
  const sum = counts.reduce((a, b) => a + b, 0);
  return counts.length ? Math.round((10 * sum) / counts.length) / 10 : null;
}

function scoreText(score: Score): string {
  const { peeks, slips, backtracks } = score;
  const recall = isFlawless(score)
    ? [t`Flawless`]
    : [
        plural(peeks, { one: "# peek", other: "# peeks" }),
        ...(slips === undefined ? [] : [plural(slips, { one: "# slip", other: "# slips" })]),
      ];
  return [...recall, plural(backtracks, { one: "# backtrack", other: "# backtracks" })].join(" · ");
}

export const waypoints: PlayableGame = {
  ...FACTS.waypoints,
  tagline: t`Look once, then draw from memory.`,
  memory: {
    easy: { previewMs: 8000, stones: true, peeks: 3 },
    normal: { previewMs: 8000, stones: true, peeks: 2 },
    hard: { previewMs: 6000, stones: false, peeks: 1 },
  },
  lesson: { board: lessonBoard(lesson), coach, Controls: PeekControl },
  help,
  guideBoard: GUIDE_BOARD,
  ownRecords: ({ noPeekRun, flawless, slips }) => [
    { label: t`Flawless`, stat: "flawless", value: flawless },
    { label: t`Average slips`, stat: "average-slips", value: average(slips) },
    { label: t`No-peek run`, stat: "no-peek-run", value: noPeekRun.current },
    { label: t`Longest run`, stat: "longest-run", value: noPeekRun.longest },
  ],
  score: scoreText,
  onKey,
  Play,
  Start,
};
