import type { Table } from "../../table/table";
import { counted } from "../../ui/words";
import { type Game, lessonBoard } from "../game";
import { onKey } from "./actions";
import { help } from "./help";
import lesson from "./lesson.json";
import { Play } from "./Play";
import { Start } from "./Start";

function coach({ phase, lines }: Table): string {
  if (phase.value === "preview")
    return "Remember where the numbers are. They are about to turn to stone.";
  if (!lines.value.length) return "Press the stone where the first number was, and drag.";
  return "Meet the stones in order and fill every square. Forgotten? Peek.";
}

export const waypoints: Game = {
  name: "waypoints",
  title: "Waypoints",
  tagline: "Look once, then draw from memory.",
  levels: [
    { name: "easy", side: 5, clues: 7, memory: { previewMs: 8000, stones: true, peeks: 3 } },
    { name: "normal", side: 6, clues: 9, memory: { previewMs: 8000, stones: true, peeks: 2 } },
    { name: "hard", side: 7, clues: 9, memory: { previewMs: 6000, stones: false, peeks: 1 } },
  ],
  defaultLevel: "normal",
  dailies: [],
  customSizes: false,
  lesson: { board: lessonBoard(lesson), coach },
  help,
  ownRecords: ({ noPeekRun }) => [
    ["No-peek run", noPeekRun.current],
    ["Longest run", noPeekRun.longest],
  ],
  score: ({ attempt }) => {
    const { peeks, backtracks } = attempt.peek();
    return `${counted(peeks, "peek")} · ${counted(backtracks, "backtrack")}`;
  },
  onKey,
  Play,
  Start,
};
