/** Reads boards from a text, a link, a file or a screenshot. The engine does the reading. */

import { plural, t } from "@lingui/core/macro";
import { adviser } from "../engine/client";
import type { ParsedBoard } from "../engine/operations";
import {
  type BoardJson,
  type Lines,
  type Node,
  type Styling,
  toLines,
  toNode,
} from "../play/board";
import { FACTS, type GameName } from "../play/facts";
import { readBlob } from "../store/readBlob";
import { messageOf } from "../ui/words";
import { stylingOfPicture, stylingOfText } from "./colours";
import { withPackBoards } from "./packLinks";
import { type Corners, cornersOf, straighten } from "./perspective";
import { type Box, decode, headerOf, type Picture, rgbOf } from "./picture";

export type Source = string | Blob;

/** A board, with what else its source had to say. */
export interface SourceBoard {
  board: BoardJson;
  warnings: readonly string[];
  /** It comes from a kind of puzzle whose lines need not fill the grid. */
  allowsEmpty?: boolean | undefined;
  /** What was already drawn in a picture, and the squares that were hard to read. */
  lines?: Lines;
  doubtful?: readonly Node[];
  /** What keeps it from being a whole board. It then has no id, and is only fit to be mended. */
  problem?: string | undefined;
}

/** Where a board lies in a picture, and its size in squares. */
export interface Outline {
  corners: Corners;
  size: { width: number; height: number };
}

/** Either boards or a problem. */
export interface Reading {
  boards: SourceBoard[];
  problem?: string;
  /** Why each of a file's other boards could not be read. */
  unread?: readonly string[];
  /** What the board was read from, which is upright. */
  picture?: Picture;
  /** The picture as it came, with the best outline so far, so that it can be read again. */
  photo?: { canvas: HTMLCanvasElement; outline: Outline };
}

/** Far more than any collection that one would choose a board from, and safe to hold as text. */
const MOST_TEXT_MEGABYTES = 5;
const MOST_PICTURE_MEGABYTES = 64;

/** `game` says how to read a bare grid. */
export async function readSource(
  source: Source,
  signal: AbortSignal,
  game?: GameName,
): Promise<Reading> {
  try {
    const header = typeof source !== "string" && headerOf(source, await bytesOf(source));
    if (header) {
      checkLength(source, MOST_PICTURE_MEGABYTES);
      return await readWhole(await decode(source, header, signal), signal);
    }
    checkLength(new Blob([source]), MOST_TEXT_MEGABYTES);
    const given = typeof source === "string" ? source : await readBlob(source, "readAsText");
    const { text, unread } = await withPackBoards(given);
    const parsed = await adviser.ask("parse", { text, game }, signal).catch((error: unknown) => {
      throw unread[0] ? new Error(unread[0]) : error;
    });
    return { boards: parsed.boards.map(fromText), unread: [...unread, ...parsed.unread] };
  } catch (error) {
    return { boards: [], problem: messageOf(error) };
  }
}

/** Even if nothing is made out, the outline gives an empty grid to trace the picture on. */
export async function readOutlined(
  canvas: HTMLCanvasElement,
  outline: Outline,
  signal: AbortSignal,
): Promise<Reading> {
  const [picture, photo] = [straighten(canvas, outline.corners, outline.size), { canvas, outline }];
  try {
    const { source, box } = await readPicture(picture, signal, outline.size);
    return { boards: [source], picture: { ...picture, box }, photo };
  } catch (error) {
    const board: BoardJson = { id: "", game: "numberlink", ...outline.size, clues: [] };
    return { boards: [{ board, warnings: [], problem: messageOf(error) }], picture, photo };
  }
}

/** The board's own warnings, and one on the rest of its file. */
export function warningsOf({ warnings }: SourceBoard, { unread = [] }: Reading): readonly string[] {
  if (!unread.length) return warnings;
  const count = unread.length;
  const lost = plural(count, {
    one: "# other board could not be read.",
    other: "# other boards could not be read. The first of them had this problem.",
  });
  return [...warnings, `${lost} ${unread[0]}`];
}

async function readWhole(canvas: HTMLCanvasElement, signal: AbortSignal): Promise<Reading> {
  const photo = (box: Box, { width, height }: Outline["size"]) => ({
    canvas,
    outline: { corners: cornersOf(box), size: { width, height } },
  });
  try {
    const { source, box } = await readPicture({ canvas }, signal);
    return { boards: [source], picture: { canvas, box }, photo: photo(box, source.board) };
  } catch (error) {
    const side = 0.7 * Math.min(canvas.width, canvas.height);
    const middle: Box = [(canvas.width - side) / 2, (canvas.height - side) / 2, side, side];
    return { boards: [], problem: messageOf(error), photo: photo(middle, { width: 7, height: 7 }) };
  }
}

async function readPicture(
  { canvas, box }: Picture,
  signal: AbortSignal,
  size?: Outline["size"],
): Promise<{ source: SourceBoard; box: Box }> {
  const pixels = { width: canvas.width, height: canvas.height, rgb: await base64(rgbOf(canvas)) };
  const seen = await adviser.ask(
    "read_picture",
    { ...pixels, box, size: size && [size.width, size.height] },
    signal,
  );
  const board = { id: "", ...seen.board };
  const { labels = {} } = seen;
  const written = FACTS[board.game].paired && Object.keys(labels).length > 0;
  const source = {
    board: {
      ...board,
      ...(written && stylingOfLabels(board, labels)),
      ...stylingOfPicture(seen.colours),
      ...(written && { labels }),
    },
    warnings: seen.warnings,
    lines: toLines(board, seen.lines),
    doubtful: seen.doubtful.map((square) => toNode(board, square)),
    problem: seen.problem ?? undefined,
  };
  return { source, box: seen.box };
}

function fromText({ warnings = [], allowsEmpty, labels, ...board }: ParsedBoard): SourceBoard {
  return { board: { ...board, ...stylingOfLabels(board, labels) }, warnings, allowsEmpty };
}

function stylingOfLabels(board: BoardJson, labels: Styling["labels"]): Styling {
  const values = [...new Set(board.clues.map(({ value }) => value))].sort((a, b) => a - b);
  return FACTS[board.game].paired && labels ? stylingOfText(values, labels) : {};
}

function checkLength({ size }: Blob, megabytes: number): void {
  if (size > megabytes * 1e6)
    throw new Error(t`That is over ${megabytes} MB, too large to read here.`);
}

/** As much of a file as could matter to its header. */
async function bytesOf(file: Blob): Promise<Uint8Array> {
  const head = file.slice(0, MOST_TEXT_MEGABYTES * 1e6);
  const buffer = await head.arrayBuffer().catch(() => {
    throw new Error(t`The file could not be read. Is it a folder, or has it been moved?`);
  });
  return new Uint8Array(buffer);
}

/** Through a data URL, which the browser spells off the page's own thread. */
async function base64(blob: Blob): Promise<string> {
  return (await readBlob(blob, "readAsDataURL")).split(";base64,")[1] ?? "";
}
