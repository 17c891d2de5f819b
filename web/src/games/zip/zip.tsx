import type { JSX } from "preact";
import { ARROWS } from "../../board/keys";

import { toLines } from "../../play/board";
import { cluesMet } from "../../play/check";
import { PuzzleControls } from "../../table/Controls";
import { BestTime, Clock, Counter, Filled, useRecords } from "../../table/Counters";
import { streak } from "../../table/dailies";
import { Guidance } from "../../table/Guidance";
import { TableLayout } from "../../table/TableLayout";
import type { Table } from "../../table/table";
import { today } from "../../ui/today";
import { useLoaded } from "../../ui/useLoaded";
import { counted } from "../../ui/words";
import { type Game, lessonBoard } from "../game";
import { help } from "./help";
import lesson from "./lesson.json";

function Streak(): JSX.Element {
  const day = today.value;
  const run = useLoaded(day, () => streak(zip, null, day));
  return <Counter label="Streak" stat="streak" value={run?.current} />;
}

function Best({ table }: { table: Table }): JSX.Element {
  return <BestTime records={useRecords(table)} />;
}

function Play({ table }: { table: Table }): JSX.Element {
  const { mode } = table.slot;
  return (
    <TableLayout
      table={table}
      counters={
        <>
          <Clock table={table} />
          <Filled table={table} label="Squares" />
          {mode === "daily" && <Streak />}
          {mode === "unlimited" && <Best table={table} />}
        </>
      }
      guidance={<Guidance table={table} text="Pass the numbers in order and fill every square." />}
      controls={<PuzzleControls table={table} />}
    />
  );
}

function onKey(table: Table, key: string, shift: boolean): boolean {
  const direction = ARROWS[key];
  if (direction && shift) {
    table.startLine();
    table.stepLine(direction);
  } else if (direction) table.moveCursor(direction);
  else if (key === "Enter" || key === " ") table.activate(table.cursor.value);
  else if (key === "Backspace") table.takeBack();
  else return false;
  return true;
}

function coach({ board, lines }: Table): string {
  const line = lines.value[0] ?? [];
  const [answer = []] = toLines(board, zip.lesson.board.solution ?? []);
  if (!line.length) return "Press 1, and drag to draw a line.";
  if (line.some((square, index) => square !== answer[index])) {
    return "That way leaves squares that you could not fill. Drag back along the line to erase it.";
  }
  const met = cluesMet(board, line);
  if (met === 1) return "Head for 2 the long way round, since every square must be filled.";
  if (met === 2) return "On to 3. The thick border is a wall, which no line can cross.";
  return "Fill what is left, and finish on 4.";
}

export const zip: Game = {
  name: "zip",
  title: "Zipgame",
  tagline: "One line, through the numbers in order.",
  levels: [
    { name: "easy", side: 5 },
    { name: "medium", side: 6 },
    { name: "hard", side: 7 },
    { name: "expert", side: 8 },
  ],
  defaultLevel: "medium",
  dailies: [null],
  customSizes: true,
  lesson: { board: lessonBoard(lesson), coach },
  help,
  ownRecords: () => [],
  score: ({ attempt }) => counted(attempt.peek().backtracks, "backtrack"),
  onKey,
  Play,
};
