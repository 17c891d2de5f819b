import { t } from "@lingui/core/macro";
import type { Help } from "../../session/game";
import shapes from "./shapes.json";

export const help: Help = {
  picture: t`A solved board: one line runs from 1 through 2 and 3 to 4, round a wall, over every square.`,
  rules: [
    t`Draw one line that starts on 1, meets the numbers in order and ends on the highest.`,
    t`Fill every square, and use none twice. Steps go up, down, left or right.`,
    t`Thick borders are walls. The line cannot cross them.`,
    t`Drag to draw, or tap the square beside the line’s end. Drag back, or tap an earlier square, to shorten it.`,
  ],
  keys: [
    [t`Arrows`, t`Move the focus`],
    [t`Shift + arrow`, t`Draw`],
    [t`Enter or Space`, t`Tap the square in focus`],
    [t`Backspace`, t`Take one step back`],
    ["H", t`Hint`],
  ],
  shapes,
  questions: [
    [
      t`Will I ever have to guess?`,
      t`No. Every board that we deal has exactly one solution, and reasoning alone can reach it. Hint shows where to look, then why, and only then plays the step.`,
    ],
    [
      t`I reached the last number. Why is it not solved?`,
      t`Some squares are still empty. They are marked: take the line back and find a way through them.`,
    ],
    [
      t`When does the daily change?`,
      t`At midnight on your own device. Monday and Tuesday are 6×6, Wednesday to Friday 7×7, and the weekend 8×8.`,
    ],
    [
      t`What keeps my streak going?`,
      t`Solving each daily on its day. If you began before midnight, you may finish the next day. Hints keep the streak but set no best time. Show solution does neither, and the Archive cannot mend a missed day.`,
    ],
    [
      t`Why can I not draw after Show solution?`,
      t`It locks the board. Restart unlocks it, and the board stays marked as shown.`,
    ],
  ],
};
