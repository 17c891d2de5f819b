/** Reads the address after `#/`. Anything that is not a page comes back as a sentence saying why. */

import { t } from "@lingui/core/macro";
import { GAMES } from "../games/games";
import { fullDateLabel } from "../language/dates";
import { readAddress } from "../play/address";
import { type Day, isDay, monthOf } from "../play/dates";
import { FIRST_DAILY, TECHNIQUE_NAMES } from "../play/facts";
import { customOf, sidesFor } from "../play/level";
import { COURSE } from "../play/packs";
import { readSet } from "../play/sets";
import type { PlaySlot } from "../play/slot";
import { BoardError } from "../play/wellFormed";
import { usualDaily } from "../session/dailies";
import { type Game, hasTrial, levelNames, levelOf } from "../session/game";
import { ALL_DAILIES, CLIMBS } from "../session/results";
import { lastLevel } from "../store/settings";

const PLAIN_PAGES = ["settings", "solve"] as const;
/** These may name a board to start from. */
const BOARD_PAGES = ["make", "print"] as const;

export type Route =
  | { page: "home" | "course-end" | (typeof PLAIN_PAGES)[number] }
  | { page: (typeof BOARD_PAGES)[number]; id: string | null }
  | { page: "make-set" | "print-set"; set: string | null }
  | { page: "play"; slot: PlaySlot }
  | { page: "techniques"; technique: string | null; fromHint: boolean }
  | { page: "drill"; technique: string | null; inCourse: boolean }
  | { page: "packs"; pack: string | null }
  | { page: "start" | "help" | "trial"; game: Game }
  | { page: "stats"; game: Game; level: string }
  | { page: "archive"; game: Game; level: string | null; month: string }
  | { page: "problem"; text: string };

class BadRoute extends Error {}

const NO_PAGE = t`There is no page at this address.`;

export function parseRoute(hash: string, today: Day): Route {
  try {
    return route(readAddress(hash).path, today);
  } catch (error) {
    if (error instanceof BadRoute || error instanceof BoardError)
      return { page: "problem", text: error.message };
    throw error;
  }
}

function route([first, ...rest]: string[], today: Day): Route {
  if (!first) return { page: "home" };
  const page = PLAIN_PAGES.find((name) => name === first);
  if (page) return last({ page }, rest);
  const tool = BOARD_PAGES.find((name) => name === first);
  if (tool && rest[0] === "set") {
    rest.shift();
    const set = tool === "make" && !rest.length ? null : setText(rest);
    return last({ page: `${tool}-set`, set }, rest);
  }
  if (tool) return last({ page: tool, id: rest.length ? boardId(rest) : null }, rest);
  if (first === "techniques") return techniqueRoute(rest);
  if (first === "drill") return drillRoute(rest);
  if (first === "board") {
    return last({ page: "play", slot: { mode: "linked", id: boardId(rest) } }, rest);
  }
  if (first === "set") return last(packRoute(setText(rest), rest), rest);
  if (first === "packs") return last(packRoute(rest.shift() ?? null, rest), rest);
  const game = Object.values(GAMES).find(({ name }) => name === first);
  if (!game) throw new BadRoute(NO_PAGE);
  return last(gameRoute(game, rest, today), rest);
}

/** A hint's link ends in `/hint`, so that the page leads back to that hint. */
function techniqueRoute([technique, ...rest]: string[]): Route {
  if (technique === "end") return last({ page: "course-end" }, rest);
  const fromHint = rest[0] === "hint";
  return last(
    { page: "techniques", technique: known(technique), fromHint },
    rest.slice(Number(fromHint)),
  );
}

/** A lesson's link ends in `/course`, so that a few drills lead on to its boards. */
function drillRoute([technique, ...rest]: string[]): Route {
  const inCourse = rest[0] === COURSE;
  return last(
    { page: "drill", technique: known(technique), inCourse },
    rest.slice(Number(inCourse)),
  );
}

function known(technique: string | undefined): string | null {
  if (technique && !Object.hasOwn(TECHNIQUE_NAMES, technique))
    throw new BadRoute(t`There is no such technique.`);
  return technique || null;
}

function boardId(rest: string[]): string {
  const id = rest.shift() ?? "";
  if (!/^[\w-]+$/.test(id))
    throw new BadRoute(t`This link does not hold a board id. Part of it may be missing.`);
  return id;
}

function setText(rest: string[]): string {
  const text = rest.shift() ?? "";
  if (!readSet(text).boards.length) throw new BadRoute(t`This set has no boards.`);
  return text;
}

function packRoute(pack: string | null, rest: string[]): Route {
  const number = rest.shift();
  if (!pack || !number) return pack === COURSE ? techniqueRoute([]) : { page: "packs", pack };
  if (!/^[\w-]+$/.test(pack) || !/^\d{1,6}$/.test(number)) throw new BadRoute(NO_PAGE);
  return { page: "play", slot: { mode: "pack", pack, number: Number(number) } };
}

function last(found: Route, rest: string[]): Route {
  if (rest.length) throw new BadRoute(NO_PAGE);
  return found;
}

/** Takes from `rest` the parts that it reads. */
function gameRoute(game: Game, rest: string[], today: Day): Route {
  const mode = rest.shift() ?? (game.Start ? "start" : "daily");
  if (mode === "help" || (mode === "start" && game.Start) || (mode === "trial" && hasTrial(game)))
    return { page: mode, game };
  if (mode === "learn") return { page: "play", slot: { mode: "lesson", game: game.name } };
  if ((mode === "climb" && game.climb) || (mode === "guide" && game.guideBoard))
    return { page: "play", slot: { mode, game: game.name } };
  const asked = (): string =>
    rest.splice(0, 2).join("-") || (lastLevel(game.name, mode) ?? game.defaultLevel);
  if (mode === "stats") {
    const name = asked();
    const together =
      (name === ALL_DAILIES && game.dailies.includes(null)) || (name === CLIMBS && game.climb);
    return { page: mode, game, level: together ? name : level(game, name) };
  }
  if (mode === "unlimited" || (mode === "practice" && game.memory))
    return { page: "play", slot: { mode, game: game.name, level: level(game, asked()) } };
  if (mode !== "daily" && mode !== "archive") throw new BadRoute(NO_PAGE);

  const named = game.dailies.includes(null) ? null : (rest.shift() ?? usualDaily(game));
  if (!game.dailies.includes(named)) throw noLevel(game);
  const when = rest.shift();
  if (mode === "daily") {
    return {
      page: "play",
      slot: { mode, game: game.name, level: named, day: when ? pastDay(when, today) : today },
    };
  }
  return {
    page: mode,
    game,
    level: named,
    month: monthOf(when ? pastDay(`${when}-01`, today) : today),
  };
}

function level(game: Game, name: string): string {
  if (levelOf(game, name)) return name;
  const custom = customOf(name);
  if (!custom || !game.sides) throw noLevel(game);
  const sides = sidesFor(game, custom.shape);
  if (!sides) {
    const [title, shapes] = [game.title, game.shapes.join(", ")];
    throw new BadRoute(t`${title} has no such shape. Its shapes are: ${shapes}.`);
  }
  const { least, most } = sides;
  if (custom.size.some((side) => side < least || side > most)) {
    throw new BadRoute(
      custom.shape
        ? t`Boards with a shape run from ${least}×${least} to ${most}×${most}.`
        : t`Custom boards run from ${least}×${least} to ${most}×${most}.`,
    );
  }
  return name;
}

function noLevel(game: Game): BadRoute {
  const [title, levels] = [game.title, levelNames(game).join(", ")];
  return new BadRoute(t`${title} has no such level. Its levels are ${levels}.`);
}

function pastDay(text: string, today: Day): Day {
  if (!isDay(text)) throw new BadRoute(t`That is not a date. Dates look like 2026-03-03.`);
  if (text > today) {
    const date = fullDateLabel(text);
    throw new BadRoute(t`The daily for ${date} is not out yet.`);
  }
  if (text < FIRST_DAILY && text !== today)
    throw new BadRoute(t`The dailies begin on 1 January 2026.`);
  return text;
}
