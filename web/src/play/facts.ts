/** The engine's own records of the games, which the build writes in (scripts/site_data.py). */
import { translatedTechniques } from "../language/active";

export type GameName = "zip" | "numberlink" | "waypoints";

export type ShapeName = "holes" | "bridges" | "warps" | "hex";

export interface LevelFacts {
  name: string;
  side: number;
  /** How many pairs or waypoints, where the level fixes that. */
  clues: number | null;
}

export interface GameFacts {
  name: GameName;
  title: string;
  /** Opens the game's board ids. */
  letter: string;
  /** Clues are pairs of dots, a line each. Otherwise they are numbers along one line. */
  paired: boolean;
  /** The numbers are hidden in play, so the board has no walls and its level is part of it. */
  fromMemory: boolean;
  /** Easiest first. */
  levels: readonly LevelFacts[];
  defaultLevel: string;
  /** The levels that have a daily each. `[null]` is one daily, whose level goes by the weekday. */
  dailies: readonly (string | null)[];
  /** The bounds on a side of a custom size, where the game has those. */
  sides: { least: number; most: number } | null;
  /** The shapes that it deals, and the bounds on a side of those boards. */
  shapes: readonly ShapeName[];
  shapedSides: { least: number; most: number } | null;
  /** The waypoints on the first and last board of a climb, where the game has one. */
  climb: { least: number; most: number } | null;
}

declare const ENGINE_FACTS: {
  games: Record<GameName, GameFacts>;
  firstDaily: string;
  maxSide: number;
  maxValue: number;
  /** In English. */
  techniques: Record<string, string>;
};

export const { games: FACTS, firstDaily: FIRST_DAILY } = ENGINE_FACTS;
export const { maxSide: MAX_SIDE, maxValue: MAX_VALUE } = ENGINE_FACTS;
/** What each technique is called, in the order to learn them. */
export const TECHNIQUE_NAMES = translatedTechniques ?? ENGINE_FACTS.techniques;
export const GAME_NAMES = Object.keys(FACTS) as GameName[];
