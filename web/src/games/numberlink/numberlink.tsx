import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { ARROWS } from "../../board/keys";
import { clueLabel, colourOf, endOf, towards } from "../../play/board";
import { finishedCount, isFinished } from "../../play/check";
import { settings } from "../../store/settings";
import { PuzzleControls } from "../../table/Controls";
import { Clock, Counter, Filled } from "../../table/Counters";
import { Guidance } from "../../table/Guidance";
import { TableLayout } from "../../table/TableLayout";
import type { Table } from "../../table/table";
import { counted } from "../../ui/words";
import { type Game, lessonBoard } from "../game";
import { help } from "./help";
import lesson from "./lesson.json";

function Counters({ table }: { table: Table }): JSX.Element {
  const { board } = table;
  const moves = useComputed(() => table.attempt.value.moves).value;
  const joined = finishedCount(board, table.lines.value);
  return (
    <>
      <Clock table={table} />
      <Counter label="Pairs" stat="pairs" value={joined} after={`/ ${board.clues.size / 2}`} />
      <Filled table={table} label="Filled" />
      <Counter label="Moves" stat="moves" value={moves} after={`· par ${board.size}`} />
    </>
  );
}

function Note({ table }: { table: Table }): JSX.Element {
  const { board } = table;
  const text = useComputed(() => {
    const held = table.held.value;
    if (!held || isFinished(board, held)) return "Join each pair of dots and fill every square.";
    const name = settings.value.letters
      ? `Drawing ${clueLabel(board, colourOf(board, held))}. `
      : "";
    return `${name}Every square must end up on a line.`;
  });
  return <Guidance table={table} text={text.value} />;
}

function Play({ table }: { table: Table }): JSX.Element {
  return (
    <TableLayout
      table={table}
      counters={<Counters table={table} />}
      guidance={<Note table={table} />}
      controls={<PuzzleControls table={table} />}
    />
  );
}

function onKey(table: Table, key: string): boolean {
  const direction = ARROWS[key];
  const held = table.held.value;
  if (direction && held) table.stepHeld(towards(table.board, endOf(held), direction));
  else if (direction) table.moveCursor(direction);
  else if (key === "Enter" || key === " ") table.activate(table.cursor.value);
  else if (key === "Escape") table.release();
  else if (key === "Backspace") table.takeBack();
  else return false;
  return true;
}

function coach({ board, lines }: Table): string {
  const joined = finishedCount(board, lines.value);
  if (joined === 0) return "Drag from a dot to its partner. Try the top pair, along the edge.";
  if (joined === 1) return "Now another pair. Lines cannot cross, and no square may stay empty.";
  return "Join the last pair. If a line is in the way, draw over it to cut it.";
}

export const numberlink: Game = {
  name: "numberlink",
  title: "Numberlink",
  tagline: "Join the pairs. Four dailies a day.",
  levels: [
    { name: "easy", side: 5, clues: 4 },
    { name: "medium", side: 6, clues: 5 },
    { name: "hard", side: 7, clues: 6 },
    { name: "expert", side: 8, clues: 8 },
  ],
  defaultLevel: "easy",
  dailies: ["easy", "medium", "hard", "expert"],
  customSizes: true,
  lesson: { board: lessonBoard(lesson), coach },
  help,
  ownRecords: ({ perfect }) => [["Perfect", perfect]],
  score: ({ attempt, board }) => `${counted(attempt.peek().moves, "move")}, par ${board.size}`,
  onKey,
  Play,
};
