/** What the page says, and lets the player feel, as lines are drawn. */
import { effect } from "@preact/signals";
import { describe } from "../board/describe";
import { type Board, clueLabel, colourOf, endOf, type Lines } from "../play/board";
import { cluesMet, type Fault, filledCount, isFinished, leftOut } from "../play/check";
import { settings } from "../store/settings";
import { announce } from "../ui/Announcer";
import { counted } from "../ui/words";
import type { Table } from "./table";

const REFUSAL_MS = 3000;

/** Where the numbers are hidden, a refusal gives none of them away (W4). */
export function refusalText({ board, memory, lines }: Table, { code, square }: Fault): string {
  const label = clueLabel(board, board.clues.get(square) ?? 0);
  switch (code) {
    case "bad-start":
      if (board.paired) return "Start from a dot, or from a line.";
      return memory ? "The line does not start there." : "The line starts on 1.";
    case "out-of-order":
      if (memory) return "Not that one yet.";
      return `${cluesMet(board, lines.value[0] ?? []) + 1} comes before ${label}.`;
    case "past-end":
      return board.paired ? "That pair is joined." : "The line ends on the last number.";
    case "other-dot":
      return "That dot belongs to another pair.";
    case "square-twice":
      return "A line cannot use a square twice.";
    case "wall":
      return "A wall is in the way.";
    case "not-beside":
      return "Go on from the end of the line.";
    default:
      return "That is the edge of the board.";
  }
}

export function leftOutText(board: Board, lines: Lines): string | null {
  const count = leftOut(board, lines).length;
  if (!count) return null;
  const done = board.paired ? "Every pair is joined" : "The line is finished";
  return `${done}, but ${counted(count, "square")} ${count === 1 ? "is" : "are"} still empty.`;
}

function vibrate(pattern: number | number[]): void {
  if (settings.peek().vibration && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(pattern);
}

function stepText(table: Table, before: Lines, after: Lines): string {
  const { board } = table;
  const line = after.find((other) => !before.includes(other) && other.length > 0);
  const filled = `${filledCount(after)} of ${board.size} filled.`;
  if (!line) return filled;
  if (board.paired && isFinished(board, line))
    return `${clueLabel(board, colourOf(board, line))} joined. ${filled}`;
  const grew = filledCount(after) > filledCount(before);
  // A key moves the focus to the square, which then reads itself.
  const focused =
    table.cursor.peek() === endOf(line) && document.activeElement?.matches("[data-cell]");
  return `${grew ? "Drawn" : "Back"}. ${focused ? "" : `${describe(board, after, endOf(line), "shown")}. `}${filled}`;
}

/** Returns the way to stop. */
export function giveFeedback(table: Table): () => void {
  let before = table.lines.peek();
  const met = (lines: Lines): number => cluesMet(table.board, lines.flat());
  const stops = [
    effect(() => {
      const after = table.lines.value;
      if (after === before) return;
      announce(stepText(table, before, after));
      if (table.attempt.peek().solved) vibrate([20, 50, 20, 50, 60]);
      else if (met(after) > met(before)) vibrate(8);
      before = after;
    }),
    effect(() => {
      if (!table.refused.value) return;
      vibrate(25);
      const timer = setTimeout(() => {
        table.refused.value = null;
      }, REFUSAL_MS);
      return () => clearTimeout(timer);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
