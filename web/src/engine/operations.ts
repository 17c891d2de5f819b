/**
 * All that the page can ask of the engine, as `bridge.py` answers it. tests/test_operations.py
 * type-checks real requests and replies against this map.
 */
import type { BoardJson, Square, SquareLines, SquareLink, UnnamedBoard } from "../play/board";
import type { Day } from "../play/dates";
import type { GameName, ShapeName } from "../play/facts";
import type { SquareNotes } from "../play/notes";
import type { Explanation, Hint, Step } from "../play/reasoning";

export interface Operations {
  /** Deal a board of a level or a size. A seed repeats its board within one release. */
  deal: {
    request: {
      game: GameName;
      seed: string;
      level?: string;
      size?: [number, number];
      shape?: ShapeName;
      /** Ids of boards lately had. Neither they nor their turns are dealt, while others can be. */
      avoid?: string[];
    };
    reply: BoardJson;
  };
  /** Deal a daily that lies beyond the almanac. */
  daily: { request: { game: GameName; date: Day; level?: string }; reply: BoardJson };
  /** Deal a climb's board of `count` waypoints. */
  climb: { request: { game: GameName; count: number; seed: string }; reply: BoardJson };
  /** Read the boards in a text, and say why any others are unread. `game` says how to read a grid. */
  parse: {
    request: { text: string; game?: GameName };
    reply: { boards: ParsedBoard[]; unread: string[] };
  };
  /** The width and height to decode a picture at. One with too many pixels is refused. */
  picture_size: { request: { width: number; height: number }; reply: [number, number] };
  /** Read the board in a screenshot, from rows of red, green and blue bytes as base64. */
  read_picture: {
    request: {
      width: number;
      height: number;
      rgb: string;
      /** Where the player says that the board lies, and its columns and rows. */
      box?: PictureReading["box"];
      size?: [number, number];
    };
    reply: PictureReading;
  };
  /** Search for up to two solutions, within a bound of a few seconds. */
  solve: { request: { board: UnnamedBoard; steps?: number }; reply: Solved };
  /** Load what hints need and study the board, so that its first hint is as quick as any. */
  prepare_hints: { request: { board: UnnamedBoard }; reply: null };
  /** The next hint after `lines` and `notes`, or with `pair` that pair's whole line. */
  hint: {
    request: { board: UnnamedBoard; lines: SquareLines; notes?: SquareNotes; pair?: number };
    reply: Hint;
  };
  /** The whole worked solution, with a link revealed wherever reasoning runs out. A `verdict` saves a search. */
  explain: {
    request: { board: UnnamedBoard; verdict?: Pick<Solved, "status" | "solutions"> };
    reply: Explanation;
  };
  /** The reason for one answer to a drill, in which `links` are drawn already. */
  drill: {
    request: {
      board: UnnamedBoard;
      technique: string;
      links: readonly SquareLink[];
      answer: SquareLink;
    };
    reply: Step[];
  };
  /** The editor's verdict after a search of `steps`, with the squares where two solutions differ. */
  verdict: {
    request: { board: UnnamedBoard; steps: number };
    reply: Solved & { grade: string | null; differences: Square[] };
  };
  /** Add walls or numbers until only `answer` is left. */
  make_unique: { request: { board: UnnamedBoard; answer: SquareLines }; reply: BoardJson };
  /** Choose clues for which the drawn `lines` are the only solution. */
  clues_for: {
    request: Omit<UnnamedBoard, "clues"> & { lines: SquareLines };
    reply: BoardJson;
  };
  /** The board in another format. `answer` draws the solution on an SVG. */
  write: { request: { board: UnnamedBoard; format: Format; answer?: boolean }; reply: string };
  /** Pages to print, each an SVG. */
  sheets: {
    request: {
      boards: readonly UnnamedBoard[];
      perPage: number;
      paper: "a4" | "letter";
      title: string;
      answers: boolean;
      nameLine?: boolean;
      example?: boolean;
    };
    reply: string[];
  };
}

export type Operation = keyof Operations;
export type RequestOf<Op extends Operation> = Operations[Op]["request"];
export type ReplyOf<Op extends Operation> = Operations[Op]["reply"];

export type Format = "text" | "json" | "id" | "puzzlink" | "svg";

export interface ParsedBoard extends BoardJson {
  /** It comes from a kind of puzzle whose lines need not fill the grid. */
  allowsEmpty?: boolean;
  /** Sentences on whatever could have been meant another way. */
  warnings?: string[];
}

export interface PictureReading {
  board: UnnamedBoard & { id?: string };
  /** What keeps the clues that were read from being a whole board. It then has no id. */
  problem?: string | null;
  /** What is written on each pair's dots, by its value. */
  labels?: Record<string, string>;
  /** Where the board lies in the picture, in pixels. */
  box: [left: number, top: number, width: number, height: number];
  /** The lines already drawn. */
  lines: SquareLines;
  /** The colour of each pair's dots, by its value. */
  colours: Record<string, [red: number, green: number, blue: number]>;
  /** The squares that could have been read another way. */
  doubtful: Square[];
  warnings: string[];
}

export interface Solved {
  status: "unique" | "multiple" | "none" | "unknown";
  solutions: SquareLines[];
  /** Why there is no solution, where a simple reason exists. */
  reason: string | null;
  /** With no solution: lines that join every pair, but leave squares empty. */
  routing?: SquareLines;
}
