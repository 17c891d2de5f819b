/** The sounds of play, for a player who has turned them on. */
import { computed, effect } from "@preact/signals";
import { type Board, cluesMet, type Lines } from "../play/board";
import { filledCount, isSolved } from "../play/check";
import type { Session } from "../session/session";
import { settings } from "../store/settings";
import { playTune, type Tune, wakeAudio } from "../ui/tones";
import { wordsOf } from "./words";

const SOLVE: Tune = { notes: [5, 7, 8, 10, 12], volume: 0.08, seconds: 0.7 };
const JOIN: Tune = { notes: [8, 10], volume: 0.07, seconds: 0.3 };
const CLUE: Tune = { notes: [10], volume: 0.07, seconds: 0.3 };
/** Steps rise through this many notes as the board fills. */
const STEP_NOTES = 8;

function tuneFor(board: Board, before: Lines, after: Lines): Tune | null {
  const joined = (lines: Lines): number =>
    lines.filter((line) => wordsOf(board).isJoined(board, line)).length;
  // Setting out from a clue is no arrival.
  const reached = (lines: Lines): number => cluesMet(board, lines.flat()) - lines.length;
  if (isSolved(board, after)) return SOLVE;
  if (joined(after) > joined(before)) return JOIN;
  if (reached(after) > reached(before)) return CLUE;
  if (filledCount(after) === filledCount(before)) return null;
  const degree = Math.floor((STEP_NOTES * filledCount(after)) / board.size);
  return { notes: [degree], volume: 0.035, seconds: 0.09 };
}

/** Lets the player hear what they have just turned on. */
export function playSample(): void {
  void wakeAudio()
    ?.resume()
    .then(() => playTune(JOIN));
}

/** Returns the way to stop. */
export function playSounds({ board, lines, input }: Session): () => void {
  // A sound goes with the line under the finger, which is ahead of the session.
  const drawn = computed(() => input.finger.live.value.pen?.lines ?? lines.value);
  let before: Lines | null = null;
  const stopPlaying = effect(() => {
    const after = settings.value.sounds ? drawn.value : null;
    const tune = before && after && after !== before && tuneFor(board, before, after);
    if (tune) playTune(tune);
    before = after;
  });
  const stop = new AbortController();
  const wake = (): unknown => settings.peek().sounds && wakeAudio();
  for (const name of ["pointerdown", "pointerup", "keydown"])
    addEventListener(name, wake, { capture: true, signal: stop.signal });
  return () => {
    stopPlaying();
    stop.abort();
  };
}
