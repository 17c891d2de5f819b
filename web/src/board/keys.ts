import { type Direction, type Grid, isHexagonal, sidesOf } from "../play/grid";

/** The corners of a number pad, and the keys round S, lead to a hexagon's slanting sides. */
const KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  Home: "up-left",
  PageUp: "up-right",
  End: "down-left",
  PageDown: "down-right",
};
const HEXAGON_LETTERS: Readonly<Record<string, string>> = {
  KeyQ: "Home",
  KeyW: "ArrowUp",
  KeyE: "PageUp",
  KeyA: "End",
  KeyS: "ArrowDown",
  KeyD: "PageDown",
};

/** The way that a key points on this grid, if any. */
export function keyDirection(grid: Grid, key: string): Direction | undefined {
  const direction = KEYS[key];
  return direction && (key.startsWith("Arrow") || sidesOf(grid).includes(direction))
    ? direction
    : undefined;
}

/** The key pressed, where letters are free to stand for a hexagon's six sides (S4). */
export function playKey(grid: Grid, { key, code }: KeyboardEvent): string {
  return (isHexagonal(grid) && HEXAGON_LETTERS[code]) || key;
}

/** On a layout without Latin letters, a letter goes by the key's place. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? "")).toLowerCase();
}

/** Which way through the history a key press asks to go, if any (A9). */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | null {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const key = letterOf(event);
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : null;
}
