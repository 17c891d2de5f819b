/** People ask for a hint after long thought, so the engine studies the board meanwhile and stays up. */
import { computed, effect, untracked } from "@preact/signals";
import { adviser } from "../engine/client";
import type { Session } from "./session";

/** Returns the way to stop. */
export function keepHintsReady(session: Session): () => void {
  const wanted = computed(() => !session.memory && session.phase.value !== "solved");
  const prepare = (): void => {
    // Nobody is waiting yet. If it fails again when somebody is, the page says why.
    adviser.ask("prepare_hints", { board: session.attempt.peek().board }).catch(() => {});
  };
  return effect(() => (wanted.value ? untracked(() => adviser.keep(prepare)) : undefined));
}
