import { plural, t } from "@lingui/core/macro";
import { fullDateLabel } from "../language/dates";
import type { Score } from "../play/attempt";
import { sizeLabel } from "../play/board";
import { daysBetween } from "../play/dates";
import { FIRST_DAILY } from "../play/facts";
import { setOf } from "../play/packNames";
import { slotPath } from "../play/slot";
import type { Achievements } from "../session/achievements";
import { levelLabel } from "../session/game";
import { packLabel } from "../session/packs";
import type { Session } from "../session/session";
import { withTimeToBeat } from "../session/timeToBeat";
import { boardLink, copyText } from "../ui/clipboard";
import { timeLabel } from "../ui/words";

export function solvedIn({ ms }: { ms: number }): string {
  const time = timeLabel(ms);
  return t`Solved in ${time}`;
}

export function streakText(days: number): string {
  return plural(days, { one: "#-day streak", other: "#-day streak" });
}

export function streakWords(achieved: Achievements | undefined): string[] {
  return achieved?.streak ? [streakText(achieved.streak)] : [];
}

/** How the solve went: the game's own score, then any help taken. */
export function details({ game, board }: Session, score: Score): string[] {
  const { hints } = score;
  return [
    game.score(score, board),
    score.perfect && t`Perfect`,
    hints > 0 && plural(hints, { one: "# hint", other: "# hints" }),
    score.shown && t`Solution shown`,
  ].filter((part) => part !== false);
}

export function linkTo(path: string): string {
  return new URL(`#/${path}`, location.href).href;
}

function placeInPack(pack: string, number: number): string {
  const name = packLabel(pack);
  return setOf(pack) ? t`${name}, board ${number}` : t`${name} pack, board ${number}`;
}

/** Says how a solve went and nothing of the route, so it spoils nothing. `also` is what it earned. */
export function shareSolve(session: Session, score: Score, also: string[]): Promise<void> {
  const { slot, board, game } = session;
  const { level } = session.attempt.peek().board;
  const title = [
    ...(slot.mode === "daily"
      ? [`${game.title} #${daysBetween(FIRST_DAILY, slot.day) + 1}`, fullDateLabel(slot.day)]
      : [game.title]),
    slot.mode === "pack"
      ? placeInPack(slot.pack, slot.number)
      : `${level ? `${levelLabel(level)} ` : ""}${sizeLabel(board)}`,
  ];
  const result = [solvedIn(score), ...details(session, score), ...also];
  const url = slot.mode === "pack" ? linkTo(slotPath(slot)) : boardLink(board.id);
  return share(title, result, withTimeToBeat(url, score.shown ? undefined : score.ms));
}

export async function share(title: string[], result: string[], url?: string): Promise<void> {
  const text = `${title.join(" · ")}\n${result.join(" · ")}`;
  if (navigator.share) {
    try {
      await navigator.share({ text, url });
      return;
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  await (url
    ? copyText(`${text}\n${url}`, t`Result and link copied.`)
    : copyText(text, t`Result copied.`));
}
