/** What the screen says of lines, for each of the two ways of drawing them. */
import { plural, t } from "@lingui/core/macro";
import type { Board, Line } from "../play/board";
import { isFinished } from "../play/check";
import { byLines } from "../play/rules";

export interface LineWords {
  badStart: string;
  /** Every line is finished, and this many squares are on none. */
  leftOut(count: number): string;
  /** For a screen reader. A pair's line goes by its letter. */
  cleared(letter: string): string;
  /** Whether reaching its last clue is news of its own. */
  isJoined(board: Board, line: Line): boolean;
}

const NUMBERS: LineWords = {
  badStart: t`The line starts on 1.`,
  leftOut: (count) =>
    plural(count, {
      one: "The line is finished, but # square is still empty.",
      other: "The line is finished, but # squares are still empty.",
    }),
  cleared: () => t`Line cleared.`,
  isJoined: () => false,
};

const PAIRS: LineWords = {
  badStart: t`Start from a dot, or from a line.`,
  leftOut: (count) =>
    plural(count, {
      one: "Every pair is joined, but # square is still empty.",
      other: "Every pair is joined, but # squares are still empty.",
    }),
  cleared: (letter) =>
    t({
      message: `${letter} cleared.`,
      comment: "Read aloud: the line of this pair has been erased.",
    }),
  isJoined: isFinished,
};

export const wordsOf = byLines(NUMBERS, PAIRS);
