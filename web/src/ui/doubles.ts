/**
 * The second half of a double tap, a double click or a repeated Enter repeats its button or does
 * nothing. It never acts on whatever took the button's place (A14), on any page. Nor does a tap
 * that comes too late for a button which the page itself has just taken away.
 */
import { doubt } from "../board/pointer";

const DOUBLE_MS = 500;
/** A hand that is already on its way may take this long to land. */
const LATE_MS = 1000;
/** How far outside a button, in pixels, a tap may still have been meant for it. */
const NEAR_MISS = 4;
const BUTTONS = "a, button:not([data-cell])";
/** How far apart the two halves may land. */
const FINGER_SLOP = 40;
const MOUSE_SLOP = 4;

interface Press {
  button: Element;
  name: string;
  at: number;
  /** The key that pressed it, or else the place. */
  by: string | { x: number; y: number };
}

let first: Press | null = null;
/** The pointer now down came soon after `first`, and near it. */
let close: { mouse: boolean } | null = null;
/** The buttons as they stood before the page last changed by itself. */
let earlier: { at: number; buttons: { name: string; box: DOMRect }[] } | null = null;

function buttonAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(BUTTONS) : null;
}

function nameOf(button: Element): string {
  const label = button.getAttribute("aria-label") ?? button.textContent;
  return `${label} ${button.getAttribute("data-job") ?? ""}`;
}

/** Every page makes its links anew, so a link is known by its name alone. */
function isSame(press: Press, button: Element | null): boolean {
  return (
    !!button && nameOf(button) === press.name && (button === press.button || button.matches("a"))
  );
}

function remember(event: Event, by: Press["by"]): void {
  const button = buttonAt(event.target);
  first = button && { button, name: nameOf(button), at: event.timeStamp, by };
}

/** A third press is as little meant as the second, so the wait begins again. */
function ignore(event: Event, press?: Press): void {
  if (press) press.at = event.timeStamp;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isReplaced(press: Press): boolean {
  const { by } = press;
  return typeof by !== "string" && !isSame(press, buttonAt(document.elementFromPoint(by.x, by.y)));
}

/** Whether the press was aimed at another button than the one that it has landed on. */
function isLate({ target, clientX: x, clientY: y }: MouseEvent): boolean {
  const button = buttonAt(target);
  if (!button || !earlier || performance.now() - earlier.at > LATE_MS) return false;
  const away = ({ left, right, top, bottom }: DOMRect): number =>
    Math.max(left - x, x - right, top - y, y - bottom);
  const near = earlier.buttons.filter(({ box }) => away(box) <= NEAR_MISS);
  return near.length > 0 && near.every(({ name }) => name !== nameOf(button));
}

function onPointerDown(event: PointerEvent): void {
  const mouse = event.pointerType === "mouse";
  close = null;
  if (!first || typeof first.by === "string") return;
  const apart = Math.hypot(event.clientX - first.by.x, event.clientY - first.by.y);
  if (event.timeStamp - first.at < DOUBLE_MS && apart <= (mouse ? MOUSE_SLOP : FINGER_SLOP))
    close = { mouse };
  if (close && isReplaced(first)) doubt(event);
}

function onMouse(event: MouseEvent): void {
  // A click with no count came from a key, a screen reader or a script.
  if (!event.detail) return;
  // A mouse counts its own clicks, at the pace that its owner has chosen.
  const second = close && !close.mouse ? true : event.detail > 1;
  if (first && second && isReplaced(first)) ignore(event, first);
  else if (isLate(event)) ignore(event);
  else if (event.type === "click") remember(event, { x: event.clientX, y: event.clientY });
}

function onKey(event: KeyboardEvent): void {
  const again = first?.by === event.key && (event.repeat || event.timeStamp - first.at < DOUBLE_MS);
  // A tool that has just been chosen hands the focus to the board on purpose, for the next key.
  const chosen = first?.button.matches('[aria-pressed="true"]');
  if (first && again && !chosen && !isSame(first, buttonAt(event.target))) ignore(event, first);
  else if (event.key === "Enter" || event.key === " ") remember(event, event.key);
  else first = null;
}

/** Call this just before a timer or a late answer changes the buttons. */
export function guardAgainstLateTaps(): void {
  const buttons = [...document.querySelectorAll(BUTTONS)].map((button) => ({
    name: nameOf(button),
    box: button.getBoundingClientRect(),
  }));
  earlier = { at: performance.now(), buttons };
}

export function guardAgainstDoubles(): void {
  addEventListener("pointerdown", onPointerDown, true);
  // Menus open as the button goes down.
  addEventListener("mousedown", onMouse, true);
  addEventListener("click", onMouse, true);
  addEventListener("keydown", onKey, true);
  addEventListener("hashchange", () => {
    earlier = null;
  });
}
