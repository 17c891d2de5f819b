import { type ComponentType, createContext } from "preact";
import type { Attempt } from "../play/attempt";
import type { Advice } from "../session/advice";
import type { Game, Games } from "../session/game";
import type { Session } from "../session/session";

/** A game with its screen, of which a session knows nothing. */
export interface PlayableGame extends Game {
  Play: ComponentType<{ session: Session }>;
}

export interface PlayContextValue {
  advice: Advice;
  games: Games;
  /** Deal another board into this slot. Null where the slot has just the one. */
  next: (() => void) | null;
  /** The board last left for a new one in this slot. */
  previous: { attempt: Attempt; open(): void } | null;
  /** The address of the board or editor that the player came from. */
  from: string | null;
}

/** What the screen around a session offers to the parts inside it. */
export const PlayContext = createContext<PlayContextValue>(null as never);
