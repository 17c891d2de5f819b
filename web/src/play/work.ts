/**
 * All that the player has put on a board, which is what Undo goes back through. A save keeps the
 * notes beside the lines, and only if there are any, so that it is the same as before there were notes.
 */
import type { Lines } from "./grid";
import type { History, Way } from "./history";
import { hasNotes, NO_NOTES, type Notes } from "./notes";

export interface Work {
  lines: Lines;
  notes: Notes;
}

/** What a Restart changes besides the lines, and so what going back over one restores (A9). */
export interface Counts {
  moves: number;
  pickUps?: number | undefined;
  restarts: number;
}

/** A step of the history. It has counts if a Restart parts it from the step nearer the present. */
export interface PastWork extends Work {
  counts?: Counts | undefined;
}

export interface SavedWork extends History<Lines> {
  lines: Lines;
  notes?: Notes | undefined;
  /** The notes that go with each step of `undo` and `redo`. */
  noteHistory?: History<Notes> | undefined;
  countHistory?: History<Counts | null> | undefined;
}

export function sameWork(a: Work, b: Work): boolean {
  const text = ({ lines, notes }: Work): string =>
    JSON.stringify([lines, notes.links, notes.crosses]);
  return text(a) === text(b);
}

export function workOf({ lines, notes = NO_NOTES }: SavedWork): Work {
  return { lines, notes };
}

export function historyOf(saved: SavedWork): History<PastWork> {
  const steps = (way: Way): PastWork[] =>
    saved[way].map((lines, at) => ({
      lines,
      notes: saved.noteHistory?.[way][at] ?? NO_NOTES,
      counts: saved.countHistory?.[way][at] ?? undefined,
    }));
  return { undo: steps("undo"), redo: steps("redo") };
}

export function withNotes<Saved extends SavedWork>(saved: Saved, notes: Notes): Saved {
  return { ...saved, notes: hasNotes(notes) ? notes : undefined };
}

export function withHistory<Saved extends SavedWork>(
  saved: Saved,
  { undo, redo }: History<PastWork>,
): Saved {
  const parts = <Part>(partOf: (work: PastWork) => Part): History<Part> => ({
    undo: undo.map(partOf),
    redo: redo.map(partOf),
  });
  const all = [...undo, ...redo];
  return {
    ...saved,
    ...parts(({ lines }) => lines),
    noteHistory: all.some(({ notes }) => hasNotes(notes)) ? parts(({ notes }) => notes) : undefined,
    countHistory: all.some(({ counts }) => counts)
      ? parts(({ counts = null }) => counts)
      : undefined,
  };
}
