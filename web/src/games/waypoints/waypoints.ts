import { FACTS } from "../../play/facts";
import type { PlayableGame } from "../../screen/context";
import { lessonBoard } from "../../session/game";
import type { PlayState } from "../../session/state";
import { counted } from "../../ui/words";
import { onKey } from "./actions";
import { help } from "./help";
import lesson from "./lesson.json";
import { PeekControl, Play } from "./Play";
import { Start } from "./Start";

function coach({ phase, lines }: PlayState): string {
  if (phase.value === "preview")
    return "Remember where the numbers are. They are about to turn to stone.";
  if (!lines.value.length) return "Press the stone where the first number was, and drag.";
  return "Meet the stones in order and fill every square. Forgotten? Peek.";
}

export const waypoints: PlayableGame = {
  ...FACTS.waypoints,
  tagline: "Look once, then draw from memory.",
  memory: {
    easy: { previewMs: 8000, stones: true, peeks: 3 },
    normal: { previewMs: 8000, stones: true, peeks: 2 },
    hard: { previewMs: 6000, stones: false, peeks: 1 },
  },
  lesson: { board: lessonBoard(lesson), coach, Controls: PeekControl },
  help,
  ownRecords: ({ noPeekRun }) => [
    ["No-peek run", noPeekRun.current],
    ["Longest run", noPeekRun.longest],
  ],
  score: ({ peeks, backtracks }) =>
    `${counted(peeks, "peek")} · ${counted(backtracks, "backtrack")}`,
  onKey,
  Play,
  Start,
};
