/** The shape of everything stored or imported. Nothing reaches the page without passing these. */
import * as v from "valibot";
import type { Attempt } from "../play/attempt";
import { type BoardJson, linked, OFF_BOARD, toBoard } from "../play/board";
import { illegalStep, isSolved } from "../play/check";
import { isDay } from "../play/dates";
import { GAME_NAMES } from "../play/facts";
import type { Result } from "../play/records";
import type { Slot } from "../play/slot";
import { shapeFault } from "../play/wellFormed";
import type { Schema } from "./entries";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Side = v.pipe(Count, v.minValue(1), v.maxValue(64));
export const Word = v.pipe(v.string(), v.regex(/^[\w-]+$/));
const Day = v.pipe(v.string(), v.check(isDay));
export const Game = v.picklist(GAME_NAMES);
const Square = v.tuple([Count, Count]);
export const Solution = v.array(v.array(Square));
const Links = v.optional(v.array(v.tuple([Square, Square])));
const Lines = v.array(v.array(Count));
const NodeLinks = v.array(v.tuple([Count, Count]));
const Notes = v.object({ links: NodeLinks, crosses: NodeLinks });
const Work = v.object({ lines: Lines, notes: Notes });
const mark = { kind: v.picklist(["line", "link", "cross"]), link: v.tuple([Count, Count]) };
const Journal = v.object({
  retreats: v.array(v.object({ work: Work, marks: v.array(v.object({ ...mark, ms: Count })) })),
  hints: v.array(
    v.object({ work: Work, technique: v.nullable(Word), wrong: v.nullable(v.object(mark)) }),
  ),
});
const Highlights = v.object({
  wrongTurns: v.array(v.object({ work: Work, hinted: v.boolean() })),
  hints: v.array(Work),
});
const Counts = v.nullable(v.object({ moves: Count, pickUps: v.optional(Count), restarts: Count }));

/** The keys of a grid's shape. */
export const SHAPE = {
  grid: v.optional(v.literal("hex")),
  holes: v.optional(v.array(Square)),
  bridges: v.optional(v.array(Square)),
  warps: Links,
};

export const STYLING = {
  labels: v.optional(v.record(v.string(), v.string())),
  colours: v.optional(v.record(v.string(), Count)),
};

export const BoardSchema: Schema<BoardJson> = v.pipe(
  v.object({
    id: Word,
    game: Game,
    level: v.optional(Word),
    grade: v.optional(Word),
    technique: v.optional(Word),
    rating: v.optional(Count),
    width: Side,
    height: Side,
    clues: v.pipe(v.array(v.object({ cell: Square, value: Count })), v.minLength(2)),
    walls: Links,
    ...SHAPE,
    solution: v.optional(Solution),
    ...STYLING,
  }),
  v.check((json) => {
    const { clues, walls } = toBoard(json);
    return (
      !shapeFault(json) &&
      clues.size === json.clues.length &&
      ![...clues.keys(), ...walls.flat()].includes(OFF_BOARD)
    );
  }),
);

const SlotSchema: Schema<Slot> = v.union([
  v.object({ mode: v.literal("daily"), game: Game, level: v.nullable(Word), day: Day }),
  v.object({ mode: v.picklist(["unlimited", "practice"]), game: Game, level: Word }),
  v.object({ mode: v.literal("linked"), id: Word }),
  v.object({ mode: v.literal("trial"), game: Game }),
  v.object({ mode: v.literal("climb"), game: Game }),
  v.object({ mode: v.literal("pack"), pack: Word, number: Count }),
]);

const tally = {
  ms: Count,
  moves: Count,
  backtracks: Count,
  hints: Count,
  peeks: Count,
  shown: v.boolean(),
};

const score = { ...tally, slips: v.optional(Count), perfect: v.boolean() };

export const AttemptSchema: Schema<Attempt> = v.pipe(
  v.object({
    ...tally,
    uid: Word,
    solved: v.boolean(),
    revision: Count,
    slot: SlotSchema,
    board: BoardSchema,
    begun: Day,
    lines: Lines,
    undo: v.array(Lines),
    redo: v.array(Lines),
    notes: v.optional(Notes),
    noteHistory: v.optional(v.object({ undo: v.array(Notes), redo: v.array(Notes) })),
    countHistory: v.optional(v.object({ undo: v.array(Counts), redo: v.array(Counts) })),
    // Damage to these costs the review, and not the game.
    journal: v.fallback(v.optional(Journal), undefined),
    highlights: v.fallback(v.optional(Highlights), undefined),
    premiseTold: v.optional(v.boolean()),
    retreating: v.boolean(),
    restarts: Count,
    pickUps: v.optional(Count),
    toBeatMs: v.optional(Count),
    locked: v.boolean(),
    overlay: v.boolean(),
    previewMs: Count,
    peekMs: Count,
    peeksLeft: Count,
    slips: v.optional(v.array(v.object({ node: Count, sought: Count }))),
    slipsAtGrowth: v.optional(Count),
    climb: v.optional(v.object({ uid: Word, slips: Count, span: Count })),
    replay: v.boolean(),
    first: v.optional(v.object(score)),
    trial: v.optional(v.object({ uid: Word, minutes: Count, solved: Count, spentMs: Count })),
  }),
  v.check(({ board: json, lines, undo, redo, notes, noteHistory, slips = [], solved }) => {
    const board = toBoard(json);
    const legal = [lines, ...undo, ...redo].every((state) => !illegalStep(board, state));
    const noted = [notes ?? [], ...Object.values(noteHistory ?? {})].flat();
    const onBoard = noted.every(({ links, crosses }) =>
      [...links, ...crosses].every(([a, b]) => linked(board, a, b)),
    );
    const slipsOnBoard = slips.every(({ node }) => node < board.width * board.height);
    return legal && onBoard && slipsOnBoard && solved === isSolved(board, lines);
  }),
);

export const ResultSchema: Schema<Result> = v.object({
  ...score,
  uid: Word,
  solved: v.boolean(),
  game: Game,
  level: Word,
  board: Word,
  day: v.nullable(Day),
  at: Count,
  onTime: v.boolean(),
  streakOnly: v.optional(v.boolean()),
});

export const THEMES = ["system", "light", "dark"] as const;

// Each falls back alone, so that one damaged setting does not reset the others.
export const SettingsSchema = v.object({
  theme: v.fallback(v.picklist(THEMES), "system"),
  letters: v.fallback(v.boolean(), true),
  hideClock: v.fallback(v.boolean(), false),
  vibration: v.fallback(v.boolean(), true),
  sounds: v.fallback(v.boolean(), false),
  /** Waypoints starts as practice, with an untimed preview. */
  untimed: v.fallback(v.boolean(), false),
  /** Waypoints shows each number with its picture. */
  pegs: v.fallback(v.boolean(), false),
  /** The games whose lesson has been finished or skipped. */
  learnt: v.fallback(v.array(Game), []),
  /** The shapes that need no more introduction. */
  shapesMet: v.fallback(v.optional(v.array(Word)), undefined),
  /** The level last played in each game and mode, by keys such as `zip/unlimited`. */
  levels: v.fallback(v.record(v.string(), Word), {}),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;
