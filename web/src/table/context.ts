import { createContext } from "preact";
import type { Advice } from "./advice";

export interface Sitting {
  advice: Advice;
  /** Deal another board into this slot. Null where the slot has just the one. */
  next: (() => void) | null;
}

/** What the screen around a table offers to the parts inside it. */
export const SittingContext = createContext<Sitting>(null as never);
