/** On a board that zooms, a finger may be the first of a pinch, which must never draw or cut (A16). */
import type { Zoom } from "./zoom";

/** The two fingers of a pinch land within this time, unless the first rests until the second comes. */
const PINCH_MS = 90;
/** A finger that has gone this many pixels is not resting. */
const SET_OUT = 8;

type Handler = (event: PointerEvent) => void;

/** Keeps a finger's events from `handle` until it has been lifted, or has set out and is still alone. */
export function holdFirstFinger(handle: Handler, zoom: Zoom, signal: AbortSignal): Handler {
  let held: PointerEvent[] = [];
  let early = false;
  let timer: number | undefined;
  signal.addEventListener("abort", () => clearTimeout(timer));

  const settle = (): void => {
    const [first, last] = [held[0], held.at(-1)];
    if (!first || !last) return;
    const gone = Math.hypot(last.clientX - first.clientX, last.clientY - first.clientY);
    if (last.type === "pointerup" || (!early && gone > SET_OUT)) held.splice(0).forEach(handle);
  };

  return (event) => {
    const lands = event.type === "pointerdown" && event.pointerType === "touch";
    if (held[0]) {
      if (lands || event.type === "pointercancel") held = [];
      else if (event.pointerId === held[0].pointerId) held.push(event);
      settle();
    } else if (!lands || !zoom.allowed || zoom.drawing) handle(event);
    else if (!zoom.pinching) {
      [held, early] = [[event], true];
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        early = false;
        settle();
      }, PINCH_MS);
    }
  };
}
