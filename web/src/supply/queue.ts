/** Endless boards: a stored queue for each level, which the dealer fills ahead of play. */
import * as v from "valibot";
import { dealer } from "../engine/client";
import type { BoardJson } from "../play/board";
import type { GameName } from "../play/facts";
import { customOf, dealtAs } from "../play/level";
import { readLocal, write } from "../store/entries";
import { recentBoards } from "../store/recentBoards";
import { BoardSchema } from "../store/schemas";
import { pointerLifted } from "../ui/pointers";
import { starters } from "./site";

/** A queue that falls below `low` is filled to `full`, so that Python need not start for each board. */
export interface Ahead {
  low: number;
  full: number;
}

const AHEAD: Ahead = { low: 5, full: 10 };
/** Large boards take seconds to deal, and many minutes to play. */
const AHEAD_LARGE: Ahead = { low: 3, full: 4 };
const LARGE_SQUARES = 100;

const Queue = v.object({
  dealt: v.array(BoardSchema),
  /** What is left of the stock that ships with the site; null until it has been fetched. */
  starters: v.nullable(v.array(BoardSchema)),
});
type Queue = v.InferOutput<typeof Queue>;

export interface GameLevel {
  game: GameName;
  level: string;
}

const keyOf = ({ game, level }: GameLevel): string => `queue/${game}/${level}`;

/** Kept too in case the store declines the queue, as it does over a newer version's. */
const inMemory = new Map<string, Queue>();

function queueOf(kind: GameLevel): Queue {
  const key = keyOf(kind);
  return readLocal(key, Queue) ?? inMemory.get(key) ?? { dealt: [], starters: null };
}

function changeQueue<T>(kind: GameLevel, change: (queue: Queue) => T): T {
  const queue = queueOf(kind);
  const value = change(queue);
  inMemory.set(keyOf(kind), queue);
  write(keyOf(kind), queue);
  return value;
}

export function randomWord(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

export async function stockStarters(kind: GameLevel): Promise<void> {
  if (queueOf(kind).starters) return;
  const stock = await starters(kind.game, kind.level);
  if (!stock) return;
  const cut = Math.floor(Math.random() * stock.length);
  changeQueue(kind, (queue) => {
    queue.starters ??= [...stock.slice(cut), ...stock.slice(0, cut)];
  });
}

function deal(kind: GameLevel): Promise<BoardJson> {
  const { game, level } = kind;
  const { dealt, starters: stock } = queueOf(kind);
  return dealer.ask("deal", {
    game,
    seed: randomWord(),
    avoid: [...recentBoards(game), ...[...dealt, ...(stock ?? [])].map(({ id }) => id)],
    ...dealtAs(level),
  });
}

const dealing = new Map<string, Promise<void>>();

/** Deal one board into the queue, or join the deal that is already under way. */
function dealOne(kind: GameLevel): Promise<void> {
  const done =
    dealing.get(keyOf(kind)) ??
    deal(kind)
      .then((board) => void changeQueue(kind, (queue) => queue.dealt.push(board)))
      .finally(() => dealing.delete(keyOf(kind)));
  dealing.set(keyOf(kind), done);
  return done;
}

/** The next board, if one is ready. */
export function takeBoard(kind: GameLevel): BoardJson | undefined {
  const had = new Set(recentBoards(kind.game));
  return changeQueue(kind, (queue) => {
    // The stock is the same on every device, so an import may have brought news of it.
    queue.starters &&= queue.starters.filter(({ id }) => !had.has(id));
    return queue.dealt.shift() ?? queue.starters?.shift();
  });
}

export async function nextBoard(kind: GameLevel, leaving: AbortSignal): Promise<BoardJson> {
  if (!queueOf(kind).dealt.length) await stockStarters(kind);
  for (;;) {
    leaving.throwIfAborted();
    const board = takeBoard(kind);
    if (board) return board;
    await dealOne(kind);
  }
}

function usualAhead({ level }: GameLevel): Ahead {
  const [width, height] = customOf(level)?.size ?? [0, 0];
  return width * height > LARGE_SQUARES ? AHEAD_LARGE : AHEAD;
}

/** Fill the queue behind the board in play, until the player leaves it. */
export async function dealAhead(
  kind: GameLevel,
  leaving: AbortSignal,
  { low, full } = usualAhead(kind),
): Promise<void> {
  if (queueOf(kind).dealt.length >= low) return;
  try {
    while (!leaving.aborted && queueOf(kind).dealt.length < full) {
      await pointerLifted();
      await dealOne(kind);
    }
  } catch {
    // Nobody is waiting yet. If it fails again when somebody is, the page says why.
  }
  if (!leaving.aborted) dealer.rest();
}
