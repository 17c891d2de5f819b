import type { LineInput } from "./input";

/** The player's eyes have left the board: drop what is held, and cover a game from memory (W7). */
export function pause(input: LineInput): void {
  const { state } = input;
  input.release();
  state.beforeChange();
  const { solved, locked } = state.attempt.peek();
  if (state.memory && !solved && !locked) state.paused.value = true;
}

export function resume({ state }: LineInput): void {
  state.paused.value = false;
}
