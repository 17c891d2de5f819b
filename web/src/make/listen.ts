/** Keys, heard on the whole page so that they work wherever the focus is. */
import { focusBoard } from "../board/BoardView";
import { historyKey, keyDirection } from "../board/keys";
import { cursorTowards } from "../play/geometry";
import type { Controller } from "./controller";
import { typist } from "./typing";

/** Returns the way to stop. */
export function listen(controller: Controller): () => void {
  const type = typist(controller.editor);
  const onKey = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (pageKey(controller, event) || boardKey(controller, event, type)) event.preventDefault();
  };
  document.addEventListener("keydown", onKey);
  return () => document.removeEventListener("keydown", onKey);
}

function pageKey(controller: Controller, event: KeyboardEvent): boolean {
  const { editor, assistant } = controller;
  const way = historyKey(event);
  if (way) {
    controller.travel(way);
  } else if (event.key === "Escape") {
    editor.drop();
    assistant.close();
    focusBoard();
  } else {
    return false;
  }
  return true;
}

function boardKey(
  controller: Controller,
  event: KeyboardEvent,
  type: ReturnType<typeof typist>,
): boolean {
  const { editor, locked } = controller;
  const { key } = event;
  const target = event.target instanceof Element ? event.target : document.body;
  const presses = key === "Enter" || key === " ";
  // The slider takes its own keys, and so does a text too long for its box.
  if (isShortcut(event) || target.matches("input, .saying")) return false;
  if (presses && target.closest("a, button:not(.square)")) return false;

  const [direction, cursor] = [keyDirection(editor.draft.value, key), editor.cursor.value];
  let known = true;
  controller.speaking(() => {
    if (direction && locked)
      editor.moveCursor(cursorTowards(editor.draft.value, cursor, direction));
    else if (direction) controller.use((tool) => tool.arrow(direction, event.shiftKey));
    else if (presses) controller.use((tool) => event.repeat || tool.activate(cursor));
    else if (key === "Delete" || key === "Backspace") controller.use((tool) => tool.erase());
    else known = !locked && editor.tool.value !== "answer" && type(key, event.timeStamp);
  });
  if (known) focusBoard();
  return known;
}

function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}
