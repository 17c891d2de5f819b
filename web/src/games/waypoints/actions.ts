import { ARROWS } from "../../board/keys";
import { canPeek, peek } from "../../play/attempt";
import type { Table } from "../../table/table";

export function startNow(table: Table): void {
  if (table.phase.value === "preview") table.change((attempt) => ({ ...attempt, previewMs: 0 }));
}

export function takePeek(table: Table): void {
  if (table.phase.value !== "playing") return;
  table.change((attempt) => (canPeek(attempt) ? peek(attempt) : attempt));
}

export function resume(table: Table): void {
  table.paused.value = false;
}

export function onKey(table: Table, key: string, shift: boolean): boolean {
  const direction = ARROWS[key];
  const phase = table.phase.value;
  if (direction && (shift || phase !== "playing")) table.moveCursor(direction);
  else if (direction && !table.lines.value.length) table.startLine();
  else if (direction) table.stepLine(direction);
  else if (key === " ") takePeek(table);
  else if (key === "Backspace") table.takeBack();
  else if (key === "Enter" && phase === "preview") startNow(table);
  else if (key === "Enter") table.activate(table.cursor.value);
  else if (key === "Escape" && phase === "paused") resume(table);
  else if (key === "Escape") table.stepAway();
  else return false;
  return true;
}
