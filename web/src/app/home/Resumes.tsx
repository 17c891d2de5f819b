import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { GAMES } from "../../games/games";
import { shortDateLabel } from "../../language/dates";
import type { Attempt } from "../../play/attempt";
import { sizeLabel, toBoard } from "../../play/board";
import { filledCount } from "../../play/check";
import type { Day } from "../../play/dates";
import { type Slot, slotPath } from "../../play/slot";
import { msLeft } from "../../play/trial";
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
      return "shared";
    case "pack":
      return `board ${slot.number}`;
    default:
      return slot.mode;
  }
}

function gameUnderWay({ slot, board, lines, ms, trial, climb }: Attempt): Resume {
  const card = { path: slotPath(slot), title: `Resume ${GAMES[board.game].title}` };
  if (trial) {
    const more = [`${trial.solved} solved`, `${timeLabel(msLeft(trial, ms))} left`];
    return { ...card, brief: "Time trial", more };
  }
  if (climb) return { ...card, brief: "Climb", more: [`${board.clues.length} waypoints`] };
  const filled = `${filledCount(lines)} of ${toBoard(board).size} filled`;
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
  return {
    path: standing.lesson
      ? `techniques/${standing.lesson}`
      : slotPath({ mode: "pack", pack, number: standing.unsolved }),
    title: "Resume the pack",
    brief: packTitle(pack),
    more: [`${standing.progress.size} of ${standing.count} solved`],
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
    const [brief, more] = [`Yesterday’s ${game.title}`, [`${days}-day streak`]];
    if (path) found.push({ path, title: "Keep your streak", brief, more });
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
