/** Where a solved board leads: to something harder or new, never back to something easier. */
import type { Day } from "../play/dates";
import { dailyPath, slotPath } from "../play/slot";
import { packBoards, packIndex } from "../supply/site";
import { entryPath, isFinished, todaysBoards } from "./dailies";
import { type Game, type Games, levelLabel, levelNames } from "./game";
import { packLabel } from "./packs";
import type { Session } from "./session";

export interface Onward {
  label: string;
  path: string;
}

const PACKS: Onward = { label: "More packs", path: "packs" };

export async function onwardFrom(session: Session, games: Games, today: Day): Promise<Onward> {
  const { game, slot } = session;
  switch (slot.mode) {
    case "lesson":
      return { label: `Play ${game.title}`, path: entryPath(game) };
    case "pack": {
      const next = { ...slot, number: slot.number + 1 };
      const { length } = await packBoards(slot.pack).catch(() => []);
      return next.number > length
        ? PACKS
        : { label: `Next: board ${next.number}`, path: slotPath(next) };
    }
    case "daily":
      for (const other of new Set([game, ...Object.values(games)])) {
        const daily = await harderDaily(other, today, other === game ? slot.level : null);
        if (!daily) continue;
        const name = other === game && daily.level ? levelLabel(daily.level) : other.title;
        return { label: `Next: today’s ${name}`, path: dailyPath(other.name, daily.level) };
      }
      return (await harderThan(session)) ?? PACKS;
    default:
      return {
        label: `More ${game.title}`,
        path: game.Start ? game.name : `${game.name}/unlimited`,
      };
  }
}

/** The easiest of today's dailies that is above any finished, and not below `least`. */
async function harderDaily(
  game: Game,
  today: Day,
  least: string | null,
): Promise<{ level: string | null } | undefined> {
  const boards = await todaysBoards(game, today);
  return boards[Math.max(boards.findLastIndex(isFinished) + 1, game.dailies.indexOf(least))];
}

/** The next level up, and after the last of them the pack of the next size. */
export async function harderThan({ game, board, attempt }: Session): Promise<Onward | null> {
  const names = levelNames(game);
  const index = names.indexOf(attempt.peek().board.level ?? "");
  if (index < 0) return null;
  const level = names[index + 1];
  if (level)
    return {
      label: `Next: ${levelLabel(level)}`,
      path: slotPath({ mode: "unlimited", game: game.name, level }),
    };
  const pack = (await packIndex().catch(() => [])).find(
    ({ game: name, size }) => name === game.name && size && size[0] > board.width,
  );
  return pack
    ? { label: `Next: the ${packLabel(pack.name)} pack`, path: `packs/${pack.name}` }
    : null;
}
