/** Reads boards from a text, a link, a file or a screenshot. The engine does the reading. */
import { adviser } from "../engine/client";
import type { ParsedBoard } from "../engine/operations";
import { type BoardJson, type Lines, type Node, toLines, toNode } from "../play/board";
import { FACTS, type GameName } from "../play/facts";
import { messageOf } from "../ui/words";
import { stylingOfPicture, stylingOfText } from "./colours";
import { declaredSize, decode, type Picture, rgbOf } from "./picture";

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
}

/** Either boards or a problem. A picture is kept even so, since it can still be traced. */
export interface Reading {
  boards: SourceBoard[];
  problem?: string;
  /** Why each of a file's other boards could not be read. */
  unread?: readonly string[];
  picture?: Picture | undefined;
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
  let picture: Picture | undefined;
  try {
    if (typeof source !== "string") {
      const declared = declaredSize(await bytesOf(source));
      if (declared || /^image\/(?!svg)/.test(source.type)) {
        checkLength(source, MOST_PICTURE_MEGABYTES);
        picture = { canvas: await decode(source, declared, signal) };
        return await readPicture(picture, signal);
      }
    }
    checkLength(new Blob([source]), MOST_TEXT_MEGABYTES);
    const text = typeof source === "string" ? source : await spell(source, "readAsText");
    const { boards, unread } = await adviser.ask("parse", { text, ...(game && { game }) }, signal);
    return { boards: boards.map(fromText), unread };
  } catch (error) {
    return { boards: [], problem: messageOf(error), picture };
  }
}

async function readPicture({ canvas }: Picture, signal: AbortSignal): Promise<Reading> {
  const request = { width: canvas.width, height: canvas.height, rgb: await base64(rgbOf(canvas)) };
  const { board, box, colours, ...seen } = await adviser.ask("read_picture", request, signal);
  const found = {
    board: { ...board, ...stylingOfPicture(colours) },
    warnings: seen.warnings,
    lines: toLines(board, seen.lines),
    doubtful: seen.doubtful.map((square) => toNode(board, square)),
  };
  return { boards: [found], picture: { canvas, box } };
}

function fromText({ warnings = [], allowsEmpty, labels, ...board }: ParsedBoard): SourceBoard {
  const values = [...new Set(board.clues.map(({ value }) => value))].sort((a, b) => a - b);
  const styling = FACTS[board.game].paired && labels ? stylingOfText(values, labels) : {};
  return { board: { ...board, ...styling }, warnings, allowsEmpty };
}

function checkLength({ size }: Blob, megabytes: number): void {
  if (size > megabytes * 1e6)
    throw new Error(`That is over ${megabytes} MB, too large to read here.`);
}

/** As much of a file as could matter to its header. */
async function bytesOf(file: Blob): Promise<Uint8Array> {
  const head = file.slice(0, MOST_TEXT_MEGABYTES * 1e6);
  const buffer = await head.arrayBuffer().catch(() => {
    throw new Error("The file could not be read. Is it a folder, or has it been moved?");
  });
  return new Uint8Array(buffer);
}

/** Through a data URL, which the browser spells off the page's own thread. */
async function base64(blob: Blob): Promise<string> {
  return (await spell(blob, "readAsDataURL")).split(";base64,")[1] ?? "";
}

/** Unlike `Blob.text`, `readAsText` honours a byte-order mark. */
function spell(blob: Blob, how: "readAsText" | "readAsDataURL"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader[how](blob);
  });
}
