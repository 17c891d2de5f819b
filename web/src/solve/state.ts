/** What the page was last given. It lasts until the tab closes, so that Back from play finds it. */
import { batch, computed, signal } from "@preact/signals";
import { Analysis } from "../make/analysis";
import {
  type Outline,
  type Reading,
  readOutlined,
  readSource,
  type Source,
  type SourceBoard,
} from "../sources/read";

/** A few seconds' search. */
const FIRST_STEPS = 100_000;

/** What has been typed, which a refusal must not lose. */
export const text = signal("");
export const reading = signal<Reading | null>(null);
/** Which of a file's boards is shown, from 0. */
export const chosen = signal(0);
export const underWay = signal<AbortController | null>(null);
/** The board's corners are being marked on the picture. */
export const marking = signal(false);

export const shown = computed((): SourceBoard | undefined => reading.value?.boards[chosen.value]);
export const analysis = new Analysis(
  () => (shown.value && !shown.value.problem ? shown.value.board : null),
  { op: "solve", steps: FIRST_STEPS },
);

export function choose(index: number): void {
  analysis.close();
  chosen.value = index;
}

/** What was shown before comes back. */
export function stopReading(): void {
  underWay.peek()?.abort();
  underWay.value = null;
}

export function show(result: Reading | null): void {
  batch(() => {
    stopReading();
    choose(0);
    reading.value = result;
    marking.value = analysis.showsAnswer.value = false;
  });
}

export async function read(source: Source): Promise<void> {
  if (typeof source === "string") text.value = source;
  const result = await showWhenRead((signal) => readSource(source, signal));
  if (result?.boards.length) text.value = "";
}

export function readAgain(photo: HTMLCanvasElement, outline: Outline): void {
  void showWhenRead((signal) => readOutlined(photo, outline, signal));
}

async function showWhenRead(work: (signal: AbortSignal) => Promise<Reading>) {
  const stop = new AbortController();
  batch(() => {
    stopReading();
    analysis.close();
    underWay.value = stop;
  });
  const result = await work(stop.signal);
  if (stop.signal.aborted) return null;
  show(result);
  return result;
}
