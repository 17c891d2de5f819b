/** Where a solved board leads: to something new, and after a good solve to something harder. */
import type { Attempt } from "../play/attempt";
import type { Day } from "../play/dates";
import { packPath, setOf } from "../play/packNames";
import { COURSE } from "../play/packs";
import { dailyPath, slotPath } from "../play/slot";
import { lastLevel } from "../store/settings";
import { packIndex } from "../supply/site";
import { dailiesOn, entryPath, isFinished, streakAtStake } from "./dailies";
import { type Game, type Games, levelLabel, levelNames } from "./game";
import { packLabel, packStanding } from "./packs";
import type { Session } from "./session";

export interface NextLink {
  label: string;
  path: string;
}

const PACKS: NextLink = { label: "More packs", path: "packs" };

/** One slip may be the finger's. A replay from memory is of a route that is known already. */
function isGoodSolve({ hints, shown, peeks, slips, replay }: Attempt): boolean {
  return !(hints || shown || peeks || (slips && (slips.length > 1 || replay)));
}

export async function nextAfter(session: Session, games: Games, today: Day): Promise<NextLink> {
  const { game, slot } = session;
  switch (slot.mode) {
    case "lesson":
      return { label: `Play ${game.title}`, path: entryPath(game) };
    case "pack": {
      const standing = await packStanding(slot.pack, slot.number);
      const { unsolved: number, lesson, count } = standing ?? {};
      if (slot.pack === COURSE && count && (!number || slot.number === count))
        return { label: "Finish the course", path: "techniques/end" };
      if (lesson) return { label: "Next lesson", path: `techniques/${lesson}` };
      if (!number && setOf(slot.pack)) return { label: "Hand in", path: packPath(slot.pack) };
      return number
        ? { label: `Next: board ${number}`, path: slotPath({ ...slot, number }) }
        : PACKS;
    }
    case "daily":
      return afterDaily(session, slot.level, games, today);
    default:
      return {
        label: `More ${game.title}`,
        path: game.Start
          ? game.name
          : slotPath({
              mode: "unlimited",
              game: game.name,
              level: lastLevel(game.name, "unlimited") ?? game.defaultLevel,
            }),
      };
  }
}

/** A streak that is at stake comes first, and then the rest of the day's round. */
async function afterDaily(
  session: Session,
  level: string | null,
  games: Games,
  today: Day,
): Promise<NextLink> {
  const { game } = session;
  const attempt = session.attempt.peek();
  const { path } = await streakAtStake(game, null, today);
  if (path) return { label: "Next: yesterday’s daily", path };
  const good = isGoodSolve(attempt);
  const played = attempt.board.level ?? game.defaultLevel;
  const same = {
    label: `Next: another ${levelLabel(played)}`,
    path: slotPath({ mode: "unlimited", game: game.name, level: played }),
  };
  for (const other of new Set([game, ...Object.values(games)])) {
    const daily = await harderDaily(other, today, other === game ? level : null);
    if (!daily) continue;
    if (other === game && daily.level !== level && !good) return same;
    const name = other === game && daily.level ? levelLabel(daily.level) : other.title;
    return { label: `Next: today’s ${name}`, path: dailyPath(other.name, daily.level) };
  }
  return good ? ((await harderThan(session)) ?? PACKS) : same;
}

/** The easiest of today's dailies that is above any finished, and not below `least`. */
async function harderDaily(
  game: Game,
  today: Day,
  least: string | null,
): Promise<{ level: string | null } | undefined> {
  const boards = await dailiesOn(game, today);
  return boards[Math.max(boards.findLastIndex(isFinished) + 1, game.dailies.indexOf(least))];
}

/** After a good solve, the next level up, and after the last of them the pack of the next size. */
export async function harderThan({ game, board, attempt }: Session): Promise<NextLink | null> {
  const names = levelNames(game);
  const index = names.indexOf(attempt.peek().board.level ?? "");
  if (index < 0 || !isGoodSolve(attempt.peek())) return null;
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
