import { t } from "@lingui/core/macro";
import type { ComponentType } from "preact";
import * as v from "valibot";
import type { Memory, Score } from "../play/attempt";
import type { Board, BoardJson, Lines } from "../play/board";
import { climbMemory } from "../play/climb";
import type { GameFacts, GameName, LevelFacts, ShapeName } from "../play/facts";
import { customOf } from "../play/level";
import type { Records } from "../play/records";
import type { Slot } from "../play/slot";
import { BoardSchema } from "../store/schemas";
import type { LineInput } from "./input";
import type { PlayState } from "./state";

export interface Help {
  /** Describes the picture, which is the lesson's board solved. */
  picture: string;
  rules: string[];
  keys: [keys: string, does: string][];
  /** A tiny board of each shape, and its solution. */
  shapes?: Record<ShapeName, { id: string; lines: Lines }>;
  guides?: { title: string; text: string[]; Figure?: ComponentType }[];
  questions: [question: string, answer: string][];
}

/** One record a game. Shared code reads these, and never tests a game's name. */
export interface Game extends GameFacts {
  tagline: string;
  /** How each level is played, in a game from memory. */
  memory?: Readonly<Record<string, Memory>>;
  lesson: {
    board: BoardJson;
    coach(state: PlayState): string;
    /** The only controls that it shows, since it teaches them. */
    Controls?: ComponentType<{ session: PlayState }>;
  };
  /** The id of the board on which the help's guides are practised. */
  guideBoard?: string;
  help: Help;
  /** Records beyond those that every game keeps. */
  ownRecords(records: Records): { label: string; stat: string; value: number | null }[];
  /** How a solve went, apart from its time and hints. */
  score(score: Score, board: Board): string;
  /** Handle a key pressed on the board, and say whether it meant anything. */
  onKey(input: LineInput, key: string, shift: boolean): boolean;
  /** Shown at the game's own route. Without one, that route opens the daily. */
  Start?: ComponentType<{ game: Game }>;
}

export type Games = Readonly<Record<GameName, Game>>;

export function levelOf(game: Game, name: string | null | undefined): LevelFacts | undefined {
  return game.levels.find((level) => level.name === name);
}

/** A level that this version lacks, or none at all, plays as the default. */
export function memoryOf(game: Game, board: BoardJson, slot: Slot): Memory | undefined {
  if (slot.mode === "climb") return climbMemory(board.clues.length);
  return game.memory?.[levelOf(game, board.level)?.name ?? game.defaultLevel];
}

export function levelNames(game: Game): string[] {
  return game.levels.map(({ name }) => name);
}

const LEVEL_NAMES: Record<string, string> = {
  easy: t({ message: "Easy", context: "level" }),
  medium: t({ message: "Medium", context: "level" }),
  normal: t({ message: "Normal", context: "level" }),
  hard: t({ message: "Hard", context: "level" }),
  expert: t({ message: "Expert", context: "level" }),
};

export const SHAPE_NAMES: Record<ShapeName, string> = {
  holes: t`Holes`,
  bridges: t`Bridges`,
  warps: t({
    message: "Warps",
    comment: "Gaps in a board’s edge, through which a line comes in on the far side.",
  }),
  hex: t`Hexagons`,
};

/** A level that this version lacks goes by the name that it was stored under. */
export function levelLabel(name: string): string {
  const custom = customOf(name);
  if (!custom) return LEVEL_NAMES[name] ?? name.charAt(0).toUpperCase() + name.slice(1);
  const size = custom.size.join("×");
  if (!custom.shape) return size;
  return {
    holes: t`${size} holes`,
    bridges: t`${size} bridges`,
    warps: t`${size} warps`,
    hex: t({ message: `${size} hexagons`, comment: "A kind of board. The size is like 9×9." }),
  }[custom.shape];
}

/** A preview before each board would leave a trial no time. */
export function hasTrial(game: Game): boolean {
  return !game.fromMemory;
}

/** JSON modules lose their tuples and literals, so a lesson is checked on its way in. */
export function lessonBoard(json: unknown): BoardJson {
  return v.parse(BoardSchema, json);
}
