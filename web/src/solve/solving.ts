/** What the page was last given. It lasts until the tab closes, so that Back from play finds it. */
import { batch, computed, signal } from "@preact/signals";
import { type Reading, readSource, type Source, type SourceBoard } from "../sources/read";

/** What has been typed, which a refusal must not lose. */
export const text = signal("");
export const reading = signal<Reading | null>(null);
/** Which of a file's boards is shown, from 0. */
export const chosen = signal(0);
export const showsSolution = signal(false);
export const underWay = signal<AbortController | null>(null);

export const found = computed((): SourceBoard | undefined => reading.value?.boards[chosen.value]);

export function clear(): void {
  underWay.peek()?.abort();
  batch(() => {
    reading.value = underWay.value = null;
    chosen.value = 0;
    showsSolution.value = false;
  });
}

export async function read(source: Source): Promise<void> {
  const stop = new AbortController();
  batch(() => {
    clear();
    underWay.value = stop;
    if (typeof source === "string") text.value = source;
  });
  const result = await readSource(source, stop.signal);
  if (stop.signal.aborted) return;
  batch(() => {
    underWay.value = null;
    reading.value = result;
    if (!result.problem) text.value = "";
  });
}
