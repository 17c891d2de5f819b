/**
 * A set of boards as the text after `#/set/` (K3). The engine's formats/sets.py explains the
 * format, and tests/cases/sets.json holds the two together.
 */
import { t } from "@lingui/core/macro";
import type { BoardJson, Square } from "./board";
import { FACTS, type GameName, MAX_SIDE, MAX_VALUE } from "./facts";
import { fromId, toId } from "./ids";
import { BoardError } from "./wellFormed";

export interface BoardSet {
  title: string;
  boards: readonly BoardJson[];
  /** Whether players may ask for hints, and for Show solution. */
  hints: boolean;
  solutions: boolean;
}

export const MAX_SET_BOARDS = 200;
export const MAX_SET_TITLE = 120;
const MAX_LENGTH = 60_000;
const VERSION = "1";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const CODE_DIGITS = "23456789BCDFGHJKMNPQRSTVWXYZ";
const CODES = 17_210_353;
const GAMES: readonly GameName[] = ["zip", "numberlink", "waypoints"];
/** What an id holds after its clues: walls, a shape or a level. */
const TAIL = "-abcdefghijklmnopqrstuvwxyz";
const BYTES = 256;

type Digit = readonly [digit: number, radix: number];

/** Five characters for the boards in their order: what their sheets and answers show. */
export function setCode(boards: readonly BoardJson[]): string {
  return digest(boards.map(({ id }) => id).join(" "));
}

export function codeLabel(code: string): string {
  return t({ message: `Set ${code}`, comment: "A set of boards, and its five-character code" });
}

/** Throws a `BoardError` for a set that is past a limit. */
export function spellSet({ title, boards, hints, solutions }: BoardSet): string {
  checkCount(boards.length);
  const switches = [hints, solutions].map((on): Digit => [Number(!on), 2]);
  const head = spell(switches, [...new TextEncoder().encode(checkedTitle(title))], BYTES);
  const body = [VERSION + head, ...boards.map(spellBoard)].join("-");
  checkLength(body);
  return `${body}-${digest(body)}`;
}

/** Throws a `BoardError` for a text that is cut short or altered. */
export function readSet(text: string): BoardSet {
  const [, body = "", check] = /^([\dA-Za-z-]+)-(\w+)$/.exec(text) ?? [];
  checkLength(body);
  if (check !== digest(body)) {
    throw new BoardError(
      t`The set’s link is cut short or has been altered. Ask for the whole link.`,
    );
  }
  if (!body.startsWith(VERSION)) {
    throw new BoardError(t`The set’s link was made by a later version of Everysquare.`);
  }
  const [first = "", ...parts] = body.slice(1).split("-");
  checkCount(parts.length);
  const { take, rest } = digitsOf(first);
  const [hints, solutions] = [!take(2), !take(2)];
  const title = checkedTitle(new TextDecoder().decode(Uint8Array.from(rest(BYTES))));
  return { title, boards: parts.map(readBoard), hints, solutions };
}

/** On one line, and without the control characters that a paste may bring along. */
function checkedTitle(given: string): string {
  const title = given.replace(/[\s\p{Cc}\ufffe\uffff]+/gu, " ").trim();
  if ([...title].length > MAX_SET_TITLE) {
    throw new BoardError(t`The title is past the limit of ${MAX_SET_TITLE} characters.`);
  }
  return title;
}

function checkCount(count: number): void {
  if (count > MAX_SET_BOARDS) {
    throw new BoardError(t`A set holds up to ${MAX_SET_BOARDS} boards, not ${count}.`);
  }
}

function checkLength(body: string): void {
  if (body.length > MAX_LENGTH) {
    throw new BoardError(t`The set’s link is past the limit of 60,000 characters.`);
  }
}

function digest(text: string): string {
  const number = [...`${text}####`].reduce((sum, it) => (sum * 4093 + it.charCodeAt(0)) % CODES, 0);
  return [0, 1, 2, 3, 4].map((at) => CODE_DIGITS[Math.floor(number / 28 ** at) % 28]).join("");
}

function spellBoard(board: BoardJson): string {
  const { game, width, height } = board;
  const [size, each] = [width * height, FACTS[game].paired ? 2 : 1];
  const clues = board.clues
    .map(({ cell: [row, column], value }) => ({ value, index: row * width + column }))
    .sort((a, b) => a.value - b.value || a.index - b.index);
  const skips = clues.some(({ value }) => value > clues.length / each);
  const digits: Digit[] = [
    [GAMES.indexOf(game), GAMES.length],
    [width - 1, MAX_SIDE],
    [height - 1, MAX_SIDE],
    [Number(skips), 2],
    [clues.length / each - 1, size],
  ];
  for (const [at, { value, index }] of clues.entries()) {
    if (skips && at % each === 0) digits.push([value - 1, MAX_VALUE]);
    digits.push([index, size]);
  }
  const tail = [...toId(board).split("-").slice(3).join("-")].map((it) => TAIL.indexOf(it));
  return spell(digits, tail, TAIL.length);
}

function readBoard(text: string): BoardJson {
  const { take, rest } = digitsOf(text);
  const game = GAMES[take(GAMES.length)] as GameName;
  const [width, height, skips] = [take(MAX_SIDE) + 1, take(MAX_SIDE) + 1, take(2)];
  const square = (index = take(width * height)): Square => [
    Math.floor(index / width),
    index % width,
  ];
  const clues = Array.from({ length: take(width * height) + 1 }).flatMap((_, rank) => {
    const value = (skips ? take(MAX_VALUE) : rank) + 1;
    return (FACTS[game].paired ? [square(), square()] : [square()]).map((cell) => ({
      cell,
      value,
    }));
  });
  if (new Set(clues.map(({ cell }) => String(cell))).size < clues.length) {
    throw new BoardError(t`Two numbers or dots share a square on one of the set’s boards.`);
  }
  const plain = toId({ game, width, height, clues });
  const tail = rest(TAIL.length)
    .map((at) => TAIL[at])
    .join("");
  // Only an id with a shape, which is of version 2, has several parts after its clues.
  return fromId((tail.includes("-") ? plain.replace("1", "2") : plain) + (tail && `-${tail}`));
}

/** `rest` counts from 1, so that it needs no length: it ends where the number does. */
function spell(digits: readonly Digit[], rest: readonly number[], restRadix: number): string {
  const all = [...digits, ...rest.map((digit): Digit => [digit + 1, restRadix])];
  let number = all.reduceRight((sum, [digit, radix]) => sum * BigInt(radix) + BigInt(digit), 0n);
  let text = "";
  for (; number; number /= 62n) text += DIGITS[Number(number % 62n)];
  return text;
}

/** Gives back the digits that `spell` was given. */
function digitsOf(text: string) {
  let left = [...text].reduceRight((sum, it) => sum * 62n + BigInt(DIGITS.indexOf(it)), 0n);
  const take = (radix: number): number => {
    const digit = Number(left % BigInt(radix));
    left /= BigInt(radix);
    return digit;
  };
  const rest = (radix: number): number[] => {
    const found = [];
    while (left-- > 0n) found.push(take(radix));
    return found;
  };
  return { take, rest };
}
