/** A climb's boards. None is waited for: the site ships a stock, and the dealer works a board ahead. */
import { dealer } from "../engine/client";
import type { BoardJson } from "../play/board";
import type { GameName } from "../play/facts";
import { fromId } from "../play/ids";
import { recentBoards } from "../store/recentBoards";
import { randomWord } from "./queue";
import { siteData } from "./site";

const dealtAhead = new Map<string, BoardJson>();

/** The ids of the stock's boards that the player has not lately had, or else the one had longest ago. */
async function stock(game: GameName, count: number): Promise<{ ids: string[]; fresh: boolean }> {
  const all =
    (await siteData<Record<string, string[]>>("starters/climb"))[`${game}/${count}`] ?? [];
  const had = recentBoards(game);
  const fresh = all.filter((id) => !had.includes(id));
  if (fresh.length) return { ids: fresh, fresh: true };
  return { ids: had.filter((id) => all.includes(id)).slice(0, 1), fresh: false };
}

export async function climbBoard(game: GameName, count: number): Promise<BoardJson> {
  const dealt = dealtAhead.get(`${game}/${count}`);
  dealtAhead.delete(`${game}/${count}`);
  if (dealt && !recentBoards(game).includes(dealt.id)) return dealt;
  const { ids } = await stock(game, count);
  return fromId(ids[Math.floor(Math.random() * ids.length)] ?? "");
}

/** Deal a board of each count whose stock has run out. Should that fail, the stock serves again. */
export async function dealClimbAhead(game: GameName, counts: readonly number[]): Promise<void> {
  try {
    for (const count of counts) {
      if (dealtAhead.has(`${game}/${count}`) || (await stock(game, count)).fresh) continue;
      const board = await dealer.ask("climb", { game, count, seed: randomWord() });
      dealtAhead.set(`${game}/${count}`, board);
    }
  } catch {
    // Nobody waits for it.
  }
}
