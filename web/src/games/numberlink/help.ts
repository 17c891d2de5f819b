import { t } from "@lingui/core/macro";
import type { Help } from "../../session/game";
import shapes from "./shapes.json";

export const help: Help = {
  picture: t`A solved board: three lines join the pairs A, B and C, and together cover every square.`,
  rules: [
    t`Join each pair of matching dots with one line.`,
    t`Fill every square. Lines cannot cross, or share a square.`,
    t`Drag from a dot to start its line afresh. Press anywhere on a line to cut it there and draw on.`,
    t`Drawing over another line cuts it, so there is no need to erase first.`,
  ],
  keys: [
    [t`Arrows`, t`Move the cursor, or draw the colour in hand`],
    [t`Enter`, t`Pick up or drop a colour`],
    [t`Escape`, t`Drop the colour`],
    [t`Backspace`, t`Take the colour in hand one step back`],
    ["H", t`Hint`],
  ],
  shapes,
  questions: [
    [
      t`Every pair is joined. Why is it not solved?`,
      t`Some squares are still empty, and they are marked. One of your lines needs to take a longer way.`,
    ],
    [
      t`How are moves counted?`,
      t`Picking a colour up costs one, and so does each square that you add. Taking back is free. Squares that Undo, Redo or a hint put on a line cost one each.`,
    ],
    [
      t`What is par, and what is perfect?`,
      t`Par is the number of squares, which is what a flawless solve costs. Reach it at the first attempt, with no help, and the solve is perfect.`,
    ],
    [
      t`Can a line run alongside itself?`,
      t`Yes. Even so, every board that we deal has exactly one solution, and reasoning alone can reach it.`,
    ],
    [t`Can I play without the letters?`, t`Yes: turn them off in Settings.`],
  ],
};
