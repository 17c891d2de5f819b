/** What the page says, and lets the player feel, as lines are drawn. */

import { effect } from "@preact/signals";
import { describeOn, placeInSentence } from "../board/describe";
import { type Board, cluesMet, colourOf, endOf, type Line, type Lines } from "../play/board";
import { type Fault, filledCount, leftOut } from "../play/check";
import { type Notes, noteOn } from "../play/notes";
import { sameLines } from "../play/pen";
import { clueLabel } from "../play/rules";
import { stepRefusal } from "../session/refusals";
import type { Session } from "../session/session";
import { settings } from "../store/settings";
import { announce } from "../ui/Announcer";
import { counted } from "../ui/words";
import { wordsOf } from "./words";

/** Where the numbers are hidden, a refusal gives none of them away (W4). */
export function refusalText({ board, memory, lines }: Session, { code, node }: Fault): string {
  const label = clueLabel(board, board.clues.get(node) ?? 0);
  switch (code) {
    case "bad-start":
      return memory ? "The line does not start there." : wordsOf(board).badStart;
    case "out-of-order":
      if (memory) return "Not that one yet.";
      return `${cluesMet(board, lines.value[0] ?? []) + 1} comes before ${label}.`;
    case "past-end":
      return "The line ends on the last number.";
    case "other-dot":
      return "That dot belongs to another pair.";
    default:
      return stepRefusal(code);
  }
}

export function leftOutText(board: Board, lines: Lines): string | null {
  const count = leftOut(board, lines).length;
  if (!count) return null;
  const done = wordsOf(board).allFinished;
  return `${done}, but ${counted(count, "square")} ${count === 1 ? "is" : "are"} still empty.`;
}

export function pencilText({ pencil }: Session): string {
  if (pencil.picked.value === null)
    return "Drag to sketch a line. Tap between squares for a cross. Repeat to rub out.";
  return "Tap a square beside it to join the two. Step back to make that a cross.";
}

function vibrate(pattern: number | number[]): void {
  if (settings.peek().vibration && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(pattern);
}

/** What changed, line by line: first what was drawn or taken back, then anything that it cut. */
function stepText(board: Board, before: Lines, after: Lines): string {
  const lineOf = (lines: Lines, colour: number): Line =>
    lines.find((line) => colourOf(board, line) === colour) ?? [];
  const colours = new Set([...after, ...before].map((line) => colourOf(board, line)));
  const changes = [...colours]
    .map((colour) => ({ colour, old: lineOf(before, colour), now: lineOf(after, colour) }))
    .filter(({ old, now }) => !sameLines([old], [now]))
    .map((change) => ({
      ...change,
      grew: change.now.some((node) => !change.old.includes(node)),
    }))
    .sort((a, b) => Number(b.grew) - Number(a.grew));
  const words = changes.map(({ colour, now, grew }, index) => {
    const name = wordsOf(board).name(board, colour);
    if (!now.length) return `${name} cleared.`;
    if (index && !grew) return `${name} cut.`;
    if (wordsOf(board).isJoined(board, now)) return `${name} joined.`;
    return `${grew ? "Drawn" : "Back"} to ${describeOn(board, after, endOf(now))}.`;
  });
  return [...words, `${filledCount(after)} of ${board.size} filled.`].join(" ");
}

const NOTE_WORDS = { link: "pencilled", cross: "crossed out", none: "rubbed out" };

function notesText(board: Board, before: Notes, after: Notes): string {
  const changed = [
    ...after.links,
    ...after.crosses,
    ...[...before.links, ...before.crosses].filter((link) => !noteOn(after, link)),
  ].filter((link) => noteOn(before, link) !== noteOn(after, link));
  const [only, another] = changed;
  if (!only) return "";
  if (another) return `${changed.length} notes changed.`;
  const ends = only.map((node) => placeInSentence(board, node));
  return `Link ${NOTE_WORDS[noteOn(after, only) ?? "none"]} between ${ends.join(" and ")}.`;
}

/** Returns the way to stop. */
export function giveFeedback(session: Session): () => void {
  let before = session.lines.peek();
  let told = session.work.peek();
  const met = (lines: Lines): number => cluesMet(session.board, lines.flat());
  const stops = [
    effect(() => {
      const after = session.lines.value;
      if (after === before) return;
      if (session.attempt.peek().solved) vibrate([20, 50, 20, 50, 60]);
      else if (met(after) > met(before)) vibrate(8);
      before = after;
    }),
    effect(() => {
      // A drag is told once, when it ends: speech could not keep up with its steps.
      const { board, input, work } = session;
      if (input.finger.dragging.value || work.value === told) return;
      const { lines, notes } = work.value;
      const drawn = sameLines(lines, told.lines) ? "" : stepText(board, told.lines, lines);
      announce(`${drawn} ${notesText(board, told.notes, notes)}`.trim());
      told = work.value;
    }),
    effect(() => {
      const { refusals, overshot } = session.input;
      if (refusals.last.value && !overshot.value) vibrate(25);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
