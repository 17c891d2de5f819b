import { signal } from "@preact/signals";
import type { JSX } from "preact";

const spoken = signal("");
const toasted = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Say something to screen readers alone. */
export function announce(text: string): void {
  spoken.value = text;
}

/** Say something to everyone, for a moment. */
export function toast(text: string): void {
  toasted.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    toasted.value = "";
  }, 3000);
}

export function Announcer(): JSX.Element {
  return (
    <>
      <div class="unseen" aria-live="polite" data-announcer>
        {spoken}
      </div>
      <div class="toast" aria-live="polite">
        {toasted.value && <p>{toasted.value}</p>}
      </div>
    </>
  );
}
