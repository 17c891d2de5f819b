/** Follows one pointer over the board, whether mouse, finger or pen, and reports it in squares. */
import { type Grid, OFF_BOARD, type Square, toSquare } from "../play/board";
import type { Drag } from "../play/drag";
import { centre, type Point } from "./shapes";

export interface PointerListener {
  /** `point` is in squares from the board's top left corner. */
  press(square: Square, point: Point): void;
  drag(drag: Drag): void;
  /** The pointer rests on `square`, this far from its centre. */
  hover?(square: Square, offset: Point): void;
  release(): void;
}

/** A pointer leaves a square a little past its edge, so that a tremor does not flicker. */
const LEAVE = 0.56;
/** Near a corner it must go further, so that cutting the corner reads as one diagonal move. */
const CORNER = 0.3;
const LEAVE_BY_CORNER = 0.8;
/** How far outside the board a pointer still counts as being on the nearest square. */
const MARGIN = 0.75;

function nearest(grid: Grid, [x, y]: Point): Square {
  const clamp = (value: number, side: number): number =>
    value < -MARGIN || value > side + MARGIN
      ? -1
      : Math.min(side - 1, Math.max(0, Math.floor(value)));
  return toSquare(grid, [clamp(y, grid.height), clamp(x, grid.width)]);
}

function hasLeft(grid: Grid, square: Square, [x, y]: Point): boolean {
  const [middleX, middleY] = centre(grid, square);
  const [dx, dy] = [Math.abs(x - middleX), Math.abs(y - middleY)];
  return Math.max(dx, dy) > (Math.min(dx, dy) > CORNER ? LEAVE_BY_CORNER : LEAVE);
}

/** On phones, VoiceOver taps with no size, and TalkBack as a mouse. Neither has any pressure. */
export function fromScreenReader({ pressure, pointerType, width }: PointerEvent): boolean {
  const talkBack = pointerType === "mouse" && navigator.userAgent.includes("Android");
  return pressure === 0 && (width < 1 || talkBack);
}

/** Returns the way to stop following. */
export function followPointer(
  element: HTMLElement,
  grid: Grid,
  listener: PointerListener,
): () => void {
  let pointer: number | null = null;
  let square: Square | null = null;
  let grazed: Square | undefined;

  const pointOf = (event: PointerEvent, box: DOMRect): Point => [
    ((event.clientX - box.left) / box.width) * grid.width,
    ((event.clientY - box.top) / box.height) * grid.height,
  ];

  const down = (event: PointerEvent): void => {
    if (pointer !== null || event.button !== 0 || fromScreenReader(event)) return;
    const point = pointOf(event, element.getBoundingClientRect());
    pointer = event.pointerId;
    square = nearest(grid, point);
    grazed = undefined;
    // Capture throws for a pointer that a script has made up.
    if (event.isTrusted) element.setPointerCapture(pointer);
    listener.press(square, point);
  };

  const visit = (point: Point): void => {
    const to = nearest(grid, point);
    if (to === OFF_BOARD) {
      square = null;
    } else if (square !== null && !hasLeft(grid, square, point)) {
      grazed = to === square ? undefined : to;
    } else if (to !== square) {
      listener.drag({ from: square, to, grazed });
      [square, grazed] = [to, undefined];
    }
  };

  const move = (event: PointerEvent): void => {
    if (event.pointerId !== pointer) return;
    const box = element.getBoundingClientRect();
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const each of merged.length ? merged : [event]) visit(pointOf(each, box));
    if (square === null) return;
    const [[x, y], [middleX, middleY]] = [pointOf(event, box), centre(grid, square)];
    listener.hover?.(square, [x - middleX, y - middleY]);
  };

  const up = (event: PointerEvent): void => {
    if (event.pointerId !== pointer) return;
    pointer = null;
    listener.release();
  };

  const stop = new AbortController();
  const options = { signal: stop.signal };
  element.addEventListener("pointerdown", down, options);
  element.addEventListener("pointermove", move, options);
  for (const name of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    element.addEventListener(name, up, options);
  }
  // A long press would open a menu, and a mouse press would drop the focus that play has set.
  for (const name of ["contextmenu", "mousedown"]) {
    element.addEventListener(name, (event) => event.preventDefault(), options);
  }
  return () => stop.abort();
}
