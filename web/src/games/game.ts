import type { ComponentType } from "preact";
import * as v from "valibot";
import type { Memory } from "../play/attempt";
import type { BoardJson, GameName } from "../play/board";
import type { Records } from "../play/records";
import { BoardSchema } from "../store/schemas";
import type { Table } from "../table/table";

export interface Level {
  name: string;
  side: number;
  /** How many pairs or waypoints, where the level fixes that. */
  clues?: number;
  memory?: Memory;
}

export interface Help {
  /** Describes the picture, which is the lesson's board solved. */
  picture: string;
  rules: string[];
  keys: [keys: string, does: string][];
  guides?: { title: string; text: string[] }[];
  questions: [question: string, answer: string][];
}

/** One record a game. Shared code reads these, and never tests a game's name. */
export interface Game {
  name: GameName;
  title: string;
  tagline: string;
  levels: readonly Level[];
  defaultLevel: string;
  /** The levels that have a daily each. `[null]` is one daily, whose level goes by the weekday. */
  dailies: readonly (string | null)[];
  customSizes: boolean;
  lesson: { board: BoardJson; coach(table: Table): string };
  help: Help;
  /** Records beyond those that every game keeps. */
  ownRecords(records: Records): [label: string, value: number][];
  /** How a solve went, apart from its time and hints. */
  score(table: Table): string;
  /** Handle a key pressed on the board, and say whether it meant anything. */
  onKey(table: Table, key: string, shift: boolean): boolean;
  Play: ComponentType<{ table: Table }>;
  /** Shown at the game's own route. Without one, that route opens the daily. */
  Start?: ComponentType<{ game: Game }>;
}

export function levelOf(game: Game, name: string | null | undefined): Level | undefined {
  return game.levels.find((level) => level.name === name);
}

/** A level that this version lacks, or none at all, plays as the default. */
export function memoryOf(game: Game, board: BoardJson): Memory | undefined {
  return (levelOf(game, board.level) ?? levelOf(game, game.defaultLevel))?.memory;
}

export function levelNames(game: Game): string[] {
  return game.levels.map(({ name }) => name);
}

export function levelLabel(name: string): string {
  return /^\d/.test(name) ? name.replace("x", "×") : name.charAt(0).toUpperCase() + name.slice(1);
}

/** JSON modules lose their tuples and literals, so a lesson is checked on its way in. */
export function lessonBoard(json: unknown): BoardJson {
  return v.parse(BoardSchema, json);
}
