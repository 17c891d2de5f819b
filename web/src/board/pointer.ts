/** Follows one pointer over the board, whether mouse, finger or pen, and reports it in squares. */
import type { Drag } from "../play/drag";
import { centre, nodeAt, offsetFrom, type Point } from "../play/geometry";
import { type Grid, type Node, OFF_BOARD, squareNode } from "../play/grid";
import { holdFirstFinger } from "./firstFinger";
import { frameOf, MOUTH } from "./paths";
import { Track } from "./track";
import type { Zoom } from "./zoom";

export interface PointerListener {
  /** `point` is in the units of play/geometry.ts. On a bridge, `node` is the nearer crossing. */
  press(node: Node, point: Point): void;
  /** The node that a finger on small squares was aiming at, if it has just missed. */
  aim?(node: Node, point: Point): Node | undefined;
  drag(drag: Drag): void;
  /** The pointer rests on a square, this far from its centre. */
  hover?(node: Node, offset: Point): void;
  /** Comes just before `release`, if the pointer was lifted about where it came down. */
  tap?(node: Node, point: Point): void;
  release(): void;
}

/** How far, in squares, a finger may stray in a tap. */
const TREMOR = 0.3;

/** Squares narrower than this, in pixels, are easy for a finger to miss. */
const SMALL = 32;

/** On phones, VoiceOver taps with no size, and TalkBack as a mouse. Neither has any pressure. */
export function fromScreenReader({ pressure, pointerType, width }: PointerEvent): boolean {
  const talkBack = pointerType === "mouse" && navigator.userAgent.includes("Android");
  return pressure === 0 && (width < 1 || talkBack);
}

interface Followed {
  id: number;
  track: Track;
  /** The press, for as long as it may yet be a tap. */
  tap?: [Node, Point] | undefined;
  /** The press, while it is in doubt and has not been reported. */
  unsure?: [Node, Point] | undefined;
}

const doubted = new WeakSet<PointerEvent>();

/** This press may be the second half of a double tap, so it counts only if it becomes a drag. */
export function doubt(event: PointerEvent): void {
  doubted.add(event);
}

/** `element` covers the grid's frame. Returns the way to stop following. */
export function followPointer(
  element: HTMLElement,
  grid: () => Grid,
  listener: PointerListener,
  zoom: Zoom,
): () => void {
  let followed: Followed | null = null;

  const pointOf = (event: PointerEvent, box: DOMRect): Point => {
    const { margin, width, height } = frameOf(grid());
    const [x, y] = zoom.inSight([event.clientX, event.clientY]);
    return [
      ((x - box.left) / box.width) * width - margin,
      ((y - box.top) / box.height) * height - margin,
    ];
  };

  const down = (event: PointerEvent): void => {
    if (followed || event.button !== 0 || fromScreenReader(event)) return;
    const box = element.getBoundingClientRect();
    const point = pointOf(event, box);
    const under = nodeAt(grid(), point, MOUTH);
    if (under === OFF_BOARD) return;
    const small = event.pointerType === "touch" && box.width / frameOf(grid()).width < SMALL;
    const node = (small ? listener.aim?.(under, point) : undefined) ?? under;
    followed = { id: event.pointerId, track: new Track(squareNode(grid(), node)) };
    zoom.beginStroke();
    followed[doubted.has(event) || node !== under ? "unsure" : "tap"] = [node, point];
    if (followed.tap) listener.press(node, point);
  };

  const move = (event: PointerEvent): void => {
    if (event.pointerId !== followed?.id) return;
    const { track, unsure } = followed;
    const box = element.getBoundingClientRect();
    if (unsure) {
      if (Math.hypot(...offsetFrom(unsure[1], pointOf(event, box))) < 0.5) return;
      followed.unsure = undefined;
      listener.press(...unsure);
    }
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const each of merged.length ? merged : [event]) {
      const point = pointOf(each, box);
      if (followed.tap && Math.hypot(...offsetFrom(followed.tap[1], point)) > TREMOR)
        followed.tap = undefined;
      for (const drag of track.visit(grid(), point)) listener.drag(drag);
    }
    if (track.node === null) return;
    listener.hover?.(track.node, offsetFrom(centre(grid(), track.node), pointOf(event, box)));
  };

  const up = (event: PointerEvent): void => {
    if (event.pointerId !== followed?.id) return;
    if (followed.tap && event.type === "pointerup") listener.tap?.(...followed.tap);
    zoom.endStroke(!!(followed.tap ?? followed.unsure));
    followed = null;
    listener.release();
  };

  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  const handlers = {
    pointerdown: down,
    pointermove: move,
    pointerup: up,
    pointercancel: up,
    lostpointercapture: up,
  };
  type Name = keyof typeof handlers;
  const handle = holdFirstFinger((event) => handlers[event.type as Name](event), zoom, stop.signal);
  for (const name of Object.keys(handlers) as Name[])
    element.addEventListener(name, handle, options);
  const capture = (event: PointerEvent): void => {
    // Capture throws for a pointer that a script has made up.
    if (event.isTrusted && event.button === 0 && !fromScreenReader(event))
      element.setPointerCapture(event.pointerId);
  };
  element.addEventListener("pointerdown", capture, options);
  // A long press would open a menu, and a mouse press would drop the focus that play has set. After
  // a quick swipe Chromium would spend the next tap on stopping a fling, though nothing scrolled.
  for (const name of ["contextmenu", "mousedown", "touchmove"]) {
    element.addEventListener(name, (event) => event.cancelable && event.preventDefault(), options);
  }
  return () => {
    stop.abort();
    if (followed) zoom.endStroke(false);
  };
}
