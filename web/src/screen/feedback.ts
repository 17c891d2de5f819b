/** What the page says, and lets the player feel, as lines are drawn. */

import { plural, t } from "@lingui/core/macro";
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
import { wordsOf } from "./words";

/** Where the numbers are hidden, a refusal gives none of them away (W4). */
export function refusalText({ board, memory, lines }: Session, { code, node }: Fault): string {
  const [due, tried] = [cluesMet(board, lines.value[0] ?? []) + 1, board.clues.get(node) ?? 0];
  switch (code) {
    case "bad-start":
      return memory ? t`The line does not start there.` : wordsOf(board).badStart;
    case "out-of-order":
      if (memory) return t`Not that one yet.`;
      return t({ message: `${due} comes before ${tried}.`, comment: "Two numbers on the board." });
    case "past-end":
      return t`The line ends on the last number.`;
    case "other-dot":
      return t`That dot belongs to another pair.`;
    default:
      return stepRefusal(code);
  }
}

export function leftOutText(board: Board, lines: Lines): string | null {
  const count = leftOut(board, lines).length;
  return count ? wordsOf(board).leftOut(count) : null;
}

export function pencilText({ pencil }: Session): string {
  if (pencil.picked.value === null)
    return t`Drag to sketch a line. Tap between squares for a cross. Repeat to rub out.`;
  return t`Tap a square beside it to join the two. Then tap the first square for a cross.`;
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
    const letter = clueLabel(board, colour);
    if (!now.length) return wordsOf(board).cleared(letter);
    if (index && !grew)
      return t({
        message: `${letter} cut.`,
        comment: "Read aloud: another line has cut this pair’s line.",
      });
    if (wordsOf(board).isJoined(board, now))
      return t({ message: `${letter} joined.`, comment: "Read aloud: this pair is now joined." });
    const square = describeOn(board, after, endOf(now));
    return grew ? t`Drawn to ${square}.` : t`Back to ${square}.`;
  });
  const [filled, total] = [filledCount(after), board.size];
  return [...words, t`${filled} of ${total} filled.`].join(" ");
}

function notesText(board: Board, before: Notes, after: Notes): string {
  const changed = [
    ...after.links,
    ...after.crosses,
    ...[...before.links, ...before.crosses].filter((link) => !noteOn(after, link)),
  ].filter((link) => noteOn(before, link) !== noteOn(after, link));
  const [only, another] = changed;
  if (!only) return "";
  const count = changed.length;
  if (another) return plural(count, { one: "# note changed.", other: "# notes changed." });
  const [square, other] = [placeInSentence(board, only[0]), placeInSentence(board, only[1])];
  return {
    link: t`Link pencilled between ${square} and ${other}.`,
    cross: t`Link crossed out between ${square} and ${other}.`,
    none: t`Link rubbed out between ${square} and ${other}.`,
  }[noteOn(after, only) ?? "none"];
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
