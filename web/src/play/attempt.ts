/** One go at one board: all that is saved of it, and every change to it as a pure function. */
import type { Board, BoardJson, Lines, Node } from "./board";
import { filledCount, isSolved } from "./check";
import type { Day } from "./dates";
import { NO_HISTORY, remember, travel, type Way } from "./history";
import type { Highlights, Journal } from "./journal";
import { NO_NOTES } from "./notes";
import { squaresPut } from "./pen";
import { rulesOf } from "./rules";
import type { Slot } from "./slot";
import type { Trial } from "./trial";
import {
  type Counts,
  historyOf,
  type SavedWork,
  sameWork,
  type Work,
  withHistory,
  withNotes,
  workOf,
} from "./work";

export interface Attempt extends SavedWork {
  uid: string;
  /** Counts changes other than the clock's, so that two tabs can tell which copy is further on. */
  revision: number;
  slot: Slot;
  board: BoardJson;
  begun: Day;
  ms: number;
  moves: number;
  /** Those of the moves that picked a line up (K2). Saves from before they were counted lack it. */
  pickUps?: number | undefined;
  backtracks: number;
  /** The last change shortened the line, so that one long retreat counts as one backtrack. */
  retreating: boolean;
  restarts: number;
  hints: number;
  /** A hint has said that it takes no line to run alongside itself. */
  premiseTold?: boolean | undefined;
  /** Kept until the board is solved, when its highlights take its place (C3). */
  journal?: Journal | undefined;
  highlights?: Highlights | undefined;
  /** The solution has been shown at some time (Z7). */
  shown: boolean;
  locked: boolean;
  overlay: boolean;
  previewMs: number;
  peekMs: number;
  peeks: number;
  peeksLeft: number;
  /** In a game from memory, every slip in turn. Saves from before they were counted lack it. */
  slips?: Slip[] | undefined;
  /** How many of them had been made when the line last grew (W13). */
  slipsAtGrowth?: number | undefined;
  solved: boolean;
  /** The board had been solved before this go. */
  replay: boolean;
  /** How that first solve went (A14). */
  first?: Score | undefined;
  /** The time trial that the board is part of. */
  trial?: Trial | undefined;
  /** The climb that the board is part of. */
  climb?: Climb | undefined;
  /** The time of whoever shared the board. */
  toBeatMs?: number | undefined;
}

export interface Slip {
  node: Node;
  /** The number of the waypoint whose turn it was. */
  sought: number;
}

/** How a climb stood when the board now in play appeared. */
export interface Climb {
  uid: string;
  slips: number;
  span: number;
}

/** How a go at a board went. */
export interface Score {
  ms: number;
  moves: number;
  backtracks: number;
  hints: number;
  peeks: number;
  slips?: number | undefined;
  shown: boolean;
  perfect: boolean;
}

export interface Memory {
  previewMs: number;
  peeks: number;
  stones: boolean;
}

const PEEK_MS = 2000;

/** The preview and the peeks that a go at a board begins with. */
function firstLook(memory: Memory | undefined) {
  return {
    previewMs: memory?.previewMs ?? 0,
    peekMs: 0,
    peeks: 0,
    peeksLeft: memory?.peeks ?? 0,
    ...(memory && { slips: [], slipsAtGrowth: 0 }),
  };
}

export function newAttempt(
  start: Pick<Attempt, "uid" | "slot" | "board" | "begun">,
  memory?: Memory,
): Attempt {
  return {
    ...start,
    revision: 0,
    lines: [],
    ...NO_HISTORY,
    ms: 0,
    moves: 0,
    pickUps: 0,
    backtracks: 0,
    retreating: false,
    restarts: 0,
    hints: 0,
    shown: false,
    locked: false,
    overlay: false,
    ...firstLook(memory),
    solved: false,
    replay: false,
  };
}

export function isUntimed({ slot }: Attempt): boolean {
  return slot.mode === "practice" || slot.mode === "lesson" || slot.mode === "guide";
}

/** Rises with the clock, and through the preview before it. */
export function playedMs({ ms, previewMs }: Attempt): number {
  return ms - previewMs;
}

/** Let `ms` of play go by: first the preview, then the clock and any peek (W8). */
export function advance(attempt: Attempt, ms: number): Attempt {
  const over = attempt.solved || (attempt.climb && attempt.locked);
  if (over || (attempt.previewMs && isUntimed(attempt))) return attempt;
  const previewed = Math.min(attempt.previewMs, ms);
  return {
    ...attempt,
    previewMs: attempt.previewMs - previewed,
    ms: attempt.ms + ms - previewed,
    peekMs: Math.max(0, attempt.peekMs - ms),
  };
}

export function withLines(board: Board, attempt: Attempt, lines: Lines, moves: number): Attempt {
  const retreating = filledCount(lines) < filledCount(attempt.lines);
  const backtracks = attempt.backtracks + Number(retreating && !attempt.retreating);
  const changed = { ...attempt, lines, moves, retreating, backtracks };
  if (attempt.slips && filledCount(lines) > filledCount(attempt.lines))
    changed.slipsAtGrowth = attempt.slips.length;
  if (!isSolved(board, lines)) return changed;
  // A replay must not begin with the answer pencilled in.
  return withHistory(withNotes({ ...changed, solved: true, peekMs: 0 }, NO_NOTES), NO_HISTORY);
}

export function addPickUps(attempt: Attempt, count = 0): Attempt {
  const { pickUps } = attempt;
  return pickUps === undefined ? attempt : { ...attempt, pickUps: pickUps + count };
}

export function beginStroke(attempt: Attempt): Attempt {
  return withHistory(attempt, remember(historyOf(attempt), workOf(attempt)));
}

/** A stroke that ends where it began leaves the history as it was `before`. */
export function endStroke(attempt: Attempt, before: Attempt): Attempt {
  return sameWork(workOf(before), workOf(attempt))
    ? withHistory(attempt, historyOf(before))
    : attempt;
}

/** Set work that the player did not draw. Each square put on a line costs a move (N7). */
export function putWork(board: Board, attempt: Attempt, { lines, notes }: Work): Attempt {
  const moves = attempt.moves + squaresPut(board, attempt.lines, lines);
  return withLines(board, withNotes(attempt, notes), lines, moves);
}

function countsOf({ moves, pickUps, restarts }: Attempt): Counts {
  return { moves, pickUps, restarts };
}

export function travelStrokes(board: Board, attempt: Attempt, way: Way): Attempt {
  const history = historyOf(attempt);
  const counts = history[way].at(-1)?.counts;
  const reached = travel(history, { ...workOf(attempt), counts: counts && countsOf(attempt) }, way);
  if (!reached) return attempt;
  const travelled = putWork(board, withHistory(attempt, reached.history), reached.state);
  if (!counts) return travelled;
  // A Restart that was played on from was no slip, and still ends the first attempt (N8).
  const playedOn = way === "undo" && attempt.moves > 0;
  return { ...travelled, ...counts, ...(playedOn && { restarts: attempt.restarts }) };
}

/**
 * Clear the lines, as one step of Undo (A9). The clock runs on (Z5), unless the board was solved
 * and this is a replay.
 */
export function restart(board: Board, attempt: Attempt, memory?: Memory): Attempt {
  const cleared = {
    ...attempt,
    lines: [],
    moves: 0,
    pickUps: 0,
    retreating: false,
    locked: false,
    overlay: false,
  };
  if (!attempt.solved) {
    if (!attempt.lines.length && !attempt.moves) return cleared;
    const history = remember(historyOf(attempt), { ...workOf(attempt), counts: countsOf(attempt) });
    const restarts = attempt.restarts + Number(attempt.moves > 0);
    return withHistory({ ...cleared, restarts }, history);
  }
  const first = attempt.replay ? attempt.first : scoreOf(board, attempt);
  return {
    ...cleared,
    first,
    solved: false,
    replay: true,
    ms: 0,
    backtracks: 0,
    hints: 0,
    highlights: undefined,
    ...firstLook(memory),
  };
}

export function canPeek(attempt: Attempt): boolean {
  return attempt.peeksLeft > 0 && !attempt.peekMs;
}

export function peek(attempt: Attempt): Attempt {
  const { peeks, peeksLeft } = attempt;
  return { ...attempt, peekMs: PEEK_MS, peeks: peeks + 1, peeksLeft: peeksLeft - 1 };
}

/** A first attempt at par, with no help (N8, A13). */
function isPerfect(board: Board, attempt: Attempt): boolean {
  const { solved, moves, restarts, hints, shown, replay } = attempt;
  return (
    rulesOf(board).hasPar &&
    solved &&
    moves === board.size &&
    !(restarts || hints || shown || replay)
  );
}

export function isStarted(attempt: Attempt): boolean {
  return (
    !attempt.solved &&
    (attempt.lines.length > 0 || attempt.moves > 0 || attempt.shown || !!attempt.notes)
  );
}

export function hasBeenSolved({ solved, replay }: Attempt): boolean {
  return solved || replay;
}

export function scoreOf(board: Board, attempt: Attempt): Score {
  const { ms, moves, backtracks, hints, peeks, shown } = attempt;
  const [slips, perfect] = [attempt.slips?.length, isPerfect(board, attempt)];
  return { ms, moves, backtracks, hints, peeks, slips, shown, perfect };
}
