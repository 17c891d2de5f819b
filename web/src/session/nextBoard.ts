/** Where a solved board leads: to something new, and after a good solve to something harder. */
import { t } from "@lingui/core/macro";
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

const PACKS: NextLink = { label: t`More packs`, path: "packs" };

/** One slip may be the finger's. A replay from memory is of a route that is known already. */
function isGoodSolve({ hints, shown, peeks, slips, replay }: Attempt): boolean {
  return !(hints || shown || peeks || (slips && (slips.length > 1 || replay)));
}

export async function nextAfter(session: Session, games: Games, today: Day): Promise<NextLink> {
  const { game, slot } = session;
  const gameName = game.title;
  switch (slot.mode) {
    case "lesson":
      return { label: t`Play ${gameName}`, path: entryPath(game) };
    case "pack": {
      const standing = await packStanding(slot.pack, slot.number);
      const { unsolved: number, lesson, count } = standing ?? {};
      if (slot.pack === COURSE && count && (!number || slot.number === count))
        return { label: t`Finish the course`, path: "techniques/end" };
      if (lesson) return { label: t`Next lesson`, path: `techniques/${lesson}` };
      if (!number && setOf(slot.pack))
        return {
          label: t({
            message: "Hand in",
            comment: "Leads to a summary of a finished set, to send to a teacher.",
          }),
          path: packPath(slot.pack),
        };
      return number
        ? { label: t`Next: board ${number}`, path: slotPath({ ...slot, number }) }
        : PACKS;
    }
    case "daily":
      return afterDaily(session, slot.level, games, today);
    default:
      return {
        label: t`More ${gameName}`,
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
  if (path) return { label: t`Next: yesterday’s daily`, path };
  const good = isGoodSolve(attempt);
  const played = attempt.board.level ?? game.defaultLevel;
  const levelName = levelLabel(played);
  const same = {
    label: t({
      message: `Next: another ${levelName}`,
      comment: "Another board of a level, such as Hard.",
    }),
    path: slotPath({ mode: "unlimited", game: game.name, level: played }),
  };
  for (const other of new Set([game, ...Object.values(games)])) {
    const daily = await harderDaily(other, today, other === game ? level : null);
    if (!daily) continue;
    if (other === game && daily.level !== level && !good) return same;
    const name = other === game && daily.level ? levelLabel(daily.level) : other.title;
    const label = t({
      message: `Next: today’s ${name}`,
      comment: "Today’s daily of a level, such as Hard, or of a game.",
    });
    return { label, path: dailyPath(other.name, daily.level) };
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
  if (level) {
    const levelName = levelLabel(level);
    return {
      label: t`Next: ${levelName}`,
      path: slotPath({ mode: "unlimited", game: game.name, level }),
    };
  }
  const pack = (await packIndex().catch(() => [])).find(
    ({ game: name, size }) => name === game.name && size && size[0] > board.width,
  );
  if (!pack) return null;
  const size = packLabel(pack.name);
  return { label: t`Next: the ${size} pack`, path: `packs/${pack.name}` };
}
