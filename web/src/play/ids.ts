/**
 * Board ids, as the engine's formats/ids.py has them, so that a link opens without Python.
 * tests/cases/ids.json holds both readers to the same boards and refusals.
 */
import { t } from "@lingui/core/macro";
import type { BoardJson, Square, SquareLink, UnnamedBoard } from "./board";
import { FACTS } from "./facts";
import { adjacent, possibleWarps } from "./grid";
import { BoardError, checkBoard, checkSize } from "./wellFormed";

const HEAD = String.raw`^(?<width>\d{1,4})x(?<height>\d{1,4})-(?<clues>[\da-z_]+)`;
const tagged = (tag: string, name: string): string => `(?:-${tag}(?<${name}>[a-z]+))?`;
const SHAPE = `(?<hex>-x)?${tagged("h", "holes")}${tagged("b", "bridges")}${tagged("p", "warps")}`;
/** What follows the game's letter and the version. Version 2 is for boards with a shape. */
const REST: Record<number, RegExp> = {
  1: new RegExp(`${HEAD}${tagged("", "walls")}$`),
  2: new RegExp(`${HEAD}${SHAPE}${tagged("w", "walls")}-e$`),
};
const A = "a".charCodeAt(0);

const BEYOND = {
  walls: t`The id has walls beyond its board.`,
  holes: t`The id has holes beyond its board.`,
  bridges: t`The id has bridges beyond its board.`,
  warps: t`The id has warps beyond its board.`,
};

type SlotKind = keyof typeof BEYOND;
type Parts = Record<string, string | undefined>;

/** The board that an id spells, under its one proper id. Throws a `BoardError` for a bad one. */
export function fromId(text: string): BoardJson {
  const [, letter, digits, rest = ""] = /^([a-z])(\d{1,3})-(.*)$/s.exec(text) ?? [];
  const facts = Object.values(FACTS).find((game) => game.letter === letter);
  if (!facts) throw new BoardError(t`This is not a board id: those start like “z1-6x6-”.`);
  const version = Number(digits);
  if (!REST[version]) {
    throw new BoardError(
      t`The id is of version ${version}, and this Everysquare reads versions 1 and 2.`,
    );
  }
  const parts: Parts | undefined = REST[version].exec(rest)?.groups;
  if (!parts) throw new BoardError(t`The id is cut short or holds a stray character.`);
  const size = { game: facts.name, width: Number(parts.width), height: Number(parts.height) };
  checkSize(size);
  const plain = { format: version, ...size, clues: readClues(parts.clues ?? "", size), walls: [] };
  const board =
    facts.fromMemory && version === 1
      ? { ...plain, ...(parts.walls && { level: parts.walls }) }
      : withShape(plain, parts);
  checkBoard(board);
  if (version === 2 && !isShaped(board)) {
    throw new BoardError(t`The id is of version 2, but names no shape.`);
  }
  // A wall beside a hole forbids nothing.
  const holes = new Set(board.holes?.map(String));
  const walls = board.walls?.filter((wall) => !wall.some((square) => holes.has(String(square))));
  return { ...board, walls, id: toId({ ...board, walls }) };
}

export function toId(board: UnnamedBoard): string {
  const { letter, fromMemory } = FACTS[board.game];
  const index = (square: Square): number => indexOf(board, square);
  const walls = spellSlots(board.walls?.map((wall) => wallSlot(board, wall)));
  const shape = Object.entries({
    h: spellSlots(board.holes?.map(index)),
    b: spellSlots(board.bridges?.map(index)),
    p: spellSlots(board.warps?.map((warp) => warpSlot(board, warp))),
    w: walls,
  }).map(([tag, slots]) => slots && tag + slots);
  const [version, ...rest] = isShaped(board)
    ? [2, board.grid && "x", ...shape, "e"]
    : [1, fromMemory ? board.level : walls];
  const size = `${board.width}x${board.height}`;
  return [letter + version, size, spellClues(board), ...rest].filter(Boolean).join("-");
}

type Size = Pick<BoardJson, "width" | "height">;

function isShaped({ grid, holes, bridges, warps }: UnnamedBoard): boolean {
  return Boolean(grid || holes?.length || bridges?.length || warps?.length);
}

function indexOf({ width }: Size, [row, column]: Square): number {
  return row * width + column;
}

function squareAt({ width }: Size, index: number): Square {
  return [Math.floor(index / width), index % width];
}

/** Values are in decimal, with `a` to `z` for 1 to 26 empty squares and `_` for none. */
function readClues(text: string, size: Size): BoardJson["clues"] {
  const clues = [];
  const squares = size.width * size.height;
  let index = 0;
  for (const [token, digits] of text.matchAll(/(\d{1,5})|[a-z]/g)) {
    if (digits) clues.push({ cell: squareAt(size, index++), value: Number(digits) });
    else index += token.charCodeAt(0) - A + 1;
  }
  if (index > squares) throw new BoardError(t`The id spells out more squares than its board has.`);
  if (index < squares) {
    throw new BoardError(t`The id is cut short: it spells out ${index} of ${squares} squares.`);
  }
  return clues;
}

function spellClues(board: UnnamedBoard): string {
  const run = (length: number): string =>
    "z".repeat(length / 26) + (length % 26 ? String.fromCharCode(A + (length % 26) - 1) : "");
  const clues = board.clues.map(({ cell, value }) => [indexOf(board, cell), value] as const);
  let [text, after] = ["", 0];
  for (const [index, value] of clues.sort(([a], [b]) => a - b)) {
    text += (run(index - after) || (text && "_")) + value;
    after = index + 1;
  }
  return text + run(board.width * board.height - after);
}

/** `a` to `y` skip 0 to 24 slots and fill the next, and `z` skips 25. */
function readSlots(parts: Parts, name: SlotKind, count: number): number[] {
  const slots = [];
  let slot = 0;
  for (const letter of parts[name] ?? "") {
    slot += letter.charCodeAt(0) - A;
    if (slot >= count) throw new BoardError(BEYOND[name]);
    if (letter !== "z") slots.push(slot++);
  }
  return slots;
}

function spellSlots(slots: number[] = []): string {
  const gaps = slots.sort((a, b) => a - b).map((slot, at) => slot - (slots[at - 1] ?? -1) - 1);
  return gaps.map((gap) => "z".repeat(gap / 25) + String.fromCharCode(A + (gap % 25))).join("");
}

function withShape(plain: UnnamedBoard, parts: Parts): UnnamedBoard {
  const area = plain.width * plain.height;
  const squares = (name: SlotKind): Square[] =>
    readSlots(parts, name, area).map((slot) => squareAt(plain, slot));
  const board = { ...plain, ...(parts.hex && { grid: "hex" as const }), holes: squares("holes") };
  const half = adjacent(board, [0, 0]).length / 2;
  const walls = readSlots(parts, "walls", area * half).map((slot) => {
    const square = squareAt(board, Math.floor(slot / half));
    return [square, adjacent(board, square)[(slot % half) + 1]] as SquareLink;
  });
  const possible = possibleWarps(board);
  const warps = readSlots(parts, "warps", board.height + board.width).map((slot) => {
    const warp = possible.find((warp) => warpSlot(board, warp) === slot);
    if (!warp) throw new BoardError(t`The id has a warp in a row or column which cannot take one.`);
    return warp;
  });
  const { holes, ...rest } = board;
  const shape = Object.entries({ holes, bridges: squares("bridges"), warps });
  return { ...rest, walls, ...Object.fromEntries(shape.filter(([, list]) => list.length)) };
}

/** Each square has a slot for each side from the one after the top to the bottom, clockwise. */
function wallSlot(board: UnnamedBoard, [a, b]: SquareLink): number {
  const around = adjacent(board, a).map(String);
  const [side, half] = [around.indexOf(String(b)), around.length / 2];
  if (side === 0 || side > half) return wallSlot(board, [b, a]);
  return indexOf(board, a) * half + side - 1;
}

/** Each row has a slot, and then each column. */
function warpSlot({ height }: Size, [[row, column], [otherRow]]: SquareLink): number {
  return row === otherRow ? row : height + column;
}
