import { keyDirection } from "../../board/keys";
import { canPeek, peek } from "../../play/attempt";
import type { LineInput } from "../../session/input";
import { pause, resume } from "../../session/pausing";
import type { PlayState } from "../../session/state";

export function startNow(state: PlayState): void {
  if (state.phase.value === "preview") state.change((attempt) => ({ ...attempt, previewMs: 0 }));
}

export function takePeek(state: PlayState): void {
  if (state.phase.value !== "playing") return;
  state.change((attempt) => (canPeek(attempt) ? peek(attempt) : attempt));
}

export function onKey(input: LineInput, key: string, shift: boolean): boolean {
  const direction = keyDirection(input.state.board, key);
  const phase = input.state.phase.value;
  if (direction && (shift || phase !== "playing")) input.moveCursor(direction);
  else if (direction && !input.state.lines.value.length) input.startLine();
  else if (direction) input.keys.draw(direction);
  else if (key === " ") takePeek(input.state);
  else if (key === "Backspace") input.keys.takeBack();
  else if (key === "Enter" && phase === "preview") startNow(input.state);
  else if (key === "Enter") input.activate(input.cursor.value);
  else if (key === "Escape" && phase === "paused") resume(input);
  else if (key === "Escape") pause(input);
  else return false;
  return true;
}
