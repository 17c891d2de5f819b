/** What another page hands to the editor, with more than an id can hold. */
import type { Reading } from "./read";

let waiting: Reading | null = null;

export function handToEditor(reading: Reading): void {
  waiting = reading;
  location.hash = "#/make";
}

export function takeForEditor(): Reading | null {
  const reading = waiting;
  waiting = null;
  return reading;
}
