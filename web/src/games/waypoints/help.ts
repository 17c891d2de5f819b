import { t } from "@lingui/core/macro";
import type { Help } from "../../session/game";
import { Pegs } from "./Pegs";

export const help: Help = {
  picture: t`A solved board: one line runs from 1 through 2 and 3 to 4, over every square.`,
  rules: [
    t`Study the numbers. After a few seconds they vanish.`,
    t`From memory, draw one line that starts on 1, meets the waypoints in order and ends on the last.`,
    t`Fill every square, and use none twice.`,
    t`On Easy and Normal, stones show where the waypoints are. On Hard, nothing does.`,
    t`A peek shows every number for two seconds, and you may keep drawing.`,
  ],
  keys: [
    [t`Arrows`, t`Draw. The first puts the line on 1`],
    [t`Shift + arrow`, t`Move the focus without drawing`],
    [t`Backspace`, t`Take one step back`],
    [t`Space`, t`Peek`],
    [t`Enter`, t`End the preview`],
    [t`Escape`, t`Pause or resume`],
  ],
  guides: [
    {
      title: t`The method of loci`,
      text: [
        t`See the board as a place that you know by heart, such as your kitchen from above: the sink in one corner, the table in the middle, the door along the bottom.`,
        t`In the preview, take a walk that stops at each waypoint in turn: fridge, sink, table, door. Afterwards, take the same walk with your line. Use the same room every time, so that each square keeps its name.`,
      ],
    },
    {
      title: t`Number shapes`,
      text: [
        t`Give each number a thing that looks like it: 1 a candle, 2 a swan, 3 a heart on its side, 4 a sail, 5 a hook, 6 a cherry, 7 a cliff, 8 a snowman, 9 a balloon, 0 an egg. Turn on Pictures, and they stand on the board with their numbers.`,
        t`Put each thing on its square, and let it bump into the next: the candle in the corner singes the swan below it. Try telling nine numbers as three scenes of three.`,
      ],
      Figure: Pegs,
    },
  ],
  questions: [
    [
      t`Why was my step refused?`,
      t`That square holds a waypoint whose turn has not come. That is a slip, and so is a wrong first square. Each square counts once until your line next grows.`,
    ],
    [
      t`What do slips cost?`,
      t`Nothing in best time, boards solved or the run. A solve with no slip and no peek is flawless, and each level counts those. The result rings the squares where you slipped.`,
    ],
    [
      t`What if I have forgotten the board?`,
      t`Show solution shows the numbers and the route beside your line. It ends your run, and the board sets no record.`,
    ],
    [
      t`What is a climb?`,
      t`It starts with four waypoints, and each board adds one. There are no peeks, and the third slip ends it. Your span is the most waypoints on a board that you solved.`,
    ],
    [
      t`What ends a no-peek run?`,
      t`A peek, Show solution, or leaving a board unsolved for another after its preview. A solve with a peek still counts for best time and boards solved.`,
    ],
    [
      t`Does Restart show the numbers again?`,
      t`Only once the board is solved, as a replay that sets no record. Until then it clears the line only, and a reload brings no new preview or peeks either.`,
    ],
    [
      t`Can I have longer to look?`,
      t`Yes. Tick Untimed preview on the start screen, and look for as long as you like. Such practice sets no records.`,
    ],
  ],
};
