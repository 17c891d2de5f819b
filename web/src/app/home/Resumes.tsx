import { plural, t } from "@lingui/core/macro";
import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { GAMES } from "../../games/games";
import { shortDateLabel } from "../../language/dates";
import type { Attempt } from "../../play/attempt";
import { sizeLabel, toBoard } from "../../play/board";
import { filledCount } from "../../play/check";
import type { Day } from "../../play/dates";
import { setOf } from "../../play/packNames";
import { type Slot, slotPath } from "../../play/slot";
import { msLeft } from "../../play/trial";
import { streakText } from "../../screen/share";
import { streakAtStake } from "../../session/dailies";
import { packStanding, packTitle } from "../../session/packs";
import { isUnderWay, recentSaves } from "../../store/saves";
import { settings } from "../../store/settings";
import { today } from "../../ui/today";
import { useLoaded } from "../../ui/useLoaded";
import { timeLabel } from "../../ui/words";

const MOST = 2;

interface Resume {
  path: string;
  title: string;
  /** What tells it from the other card, and what is added where there is room. */
  brief: string;
  more: string[];
}

function slotLabel(slot: Slot): string {
  switch (slot.mode) {
    case "daily":
      return shortDateLabel(slot.day);
    case "linked":
      return t({ message: "shared", comment: "Said of a board that was opened from a link" });
    case "pack": {
      const { number } = slot;
      return t`board ${number}`;
    }
    case "practice":
      return t({ message: "practice", comment: "A noun: the mode that sets no records" });
    default:
      return t({ message: "unlimited", comment: "The mode with endless boards" });
  }
}

function gameUnderWay({ slot, board, lines, ms, trial, climb }: Attempt): Resume {
  const game = GAMES[board.game].title;
  const card = { path: slotPath(slot), title: t`Resume ${game}` };
  if (trial) {
    const [solved, time] = [trial.solved, timeLabel(msLeft(trial, ms))];
    const more = [plural(solved, { one: "# solved", other: "# solved" }), t`${time} left`];
    return { ...card, brief: t`Time trial`, more };
  }
  if (climb) {
    const count = board.clues.length;
    const more = [plural(count, { one: "# waypoint", other: "# waypoints" })];
    return { ...card, brief: t`Climb`, more };
  }
  const [count, total] = [filledCount(lines), toBoard(board).size];
  const filled = t`${count} of ${total} filled`;
  return {
    ...card,
    brief: `${sizeLabel(board)} · ${slotLabel(slot)}`,
    more: settings.peek().hideClock ? [filled] : [filled, timeLabel(ms)],
  };
}

/** A pack is under way between its boards too, from its first solve to its last. */
async function packUnderWay(pack: string, lastOpened: number): Promise<Resume | null> {
  const standing = await packStanding(pack, lastOpened - 1);
  if (!standing?.unsolved || !standing.progress.size) return null;
  const [solved, count] = [standing.progress.size, standing.count];
  return {
    path: standing.lesson
      ? `techniques/${standing.lesson}`
      : slotPath({ mode: "pack", pack, number: standing.unsolved }),
    title: setOf(pack) ? t`Resume the set` : t`Resume the pack`,
    brief: packTitle(pack),
    more: [t`${solved} of ${count} solved`],
  };
}

function gamesUnderWay(): Resume[] {
  const found: Resume[] = [];
  for (const attempt of recentSaves())
    if (isUnderWay(attempt) && found.push(gameUnderWay(attempt)) === MOST) break;
  return found;
}

/** Streaks that end tonight come first, and then whatever was last played. */
async function resumesOn(day: Day): Promise<Resume[]> {
  const found: Resume[] = [];
  for (const game of Object.values(GAMES)) {
    const { days, path } = await streakAtStake(game, null, day);
    const { title } = game;
    const [brief, more] = [
      t({ message: `Yesterday’s ${title}`, comment: "The gap is a game’s name" }),
      [streakText(days)],
    ];
    if (path) found.push({ path, title: t`Keep your streak`, brief, more });
  }
  const packsSeen = new Set<string>();
  for (const attempt of recentSaves()) {
    if (found.length >= MOST) break;
    const { slot } = attempt;
    const latestOfPack = slot.mode === "pack" && !packsSeen.has(slot.pack);
    if (latestOfPack) packsSeen.add(slot.pack);
    const card = isUnderWay(attempt)
      ? gameUnderWay(attempt)
      : latestOfPack && (await packUnderWay(slot.pack, slot.number));
    if (card && !found.some(({ path }) => path === card.path)) found.push(card);
  }
  return found.slice(0, MOST);
}

export function Resumes(): JSX.Element | null {
  const day = today.value;
  // Games under way are known at once, so that the page does not shift under a finger for them.
  const atOnce = useMemo(gamesUnderWay, []);
  const resumes = useLoaded(day, () => resumesOn(day)) ?? atOnce;
  if (!resumes.length) return null;
  return (
    <div class="resumes">
      {resumes.map(({ path, title, brief, more }) => (
        <a key={path} class="card resume" href={`#/${path}`}>
          <span>
            <b>{title}</b>
            <small>
              {brief}
              <span> · {more.join(" · ")}</span>
            </small>
          </span>
          <ChevronRight aria-hidden="true" />
        </a>
      ))}
    </div>
  );
}
