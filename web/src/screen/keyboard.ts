import { focusBoard } from "../board/BoardView";
import { historyKey, letterOf, playKey } from "../board/keys";
import { isHexagonal } from "../play/grid";
import type { Session } from "../session/session";
import { exitFullscreen, fullscreen } from "./fullscreen";

/** Listen to the whole page, so that all keys but letters play wherever the focus has been left. */
export function listenToKeys(session: Session): () => void {
  const listener = (event: KeyboardEvent): void => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (target.closest("dialog, select, input, textarea")) return;
    if (handle(session, event, target)) event.preventDefault();
  };
  document.addEventListener("keydown", listener);
  return () => document.removeEventListener("keydown", listener);
}

function handle(session: Session, event: KeyboardEvent, target: Element): boolean {
  const key = playKey(session.board, event);
  const way = historyKey(event);
  if (way) {
    session.travel(way);
    return true;
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  // A letter typed elsewhere was not meant for the board (A14).
  if (letterOf(event) && !target.closest(".stage, .scores, .dock")) return false;
  if (key === "Escape" && fullscreen.value) {
    exitFullscreen();
    return true;
  }
  const presses = key === "Enter" || key === " ";
  if (presses && target.closest("a, button:not([data-cell])")) return false;
  if (event.repeat && (presses || key === "Escape")) return true;
  const { pencil, game } = session;
  const played = pencil.on.value
    ? pencil.onKey(key, event.shiftKey)
    : game.onKey(session.input, key, event.shiftKey);
  if (!played) return pressShortcut(session, event);
  focusBoard();
  return true;
}

/** Not while letters are drawing on hexagons, when another is most likely a slip. */
function pressShortcut(session: Session, event: KeyboardEvent): boolean {
  if (event.repeat || (isHexagonal(session.board) && (event.shiftKey || session.input.held.value)))
    return false;
  const letter = letterOf(event).toUpperCase();
  const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${letter}"]`);
  button?.click();
  return button !== null;
}
