import { dateLabel } from "../language/dates";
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
import { counted, timeLabel } from "../ui/words";

export function solvedIn({ ms }: { ms: number }): string {
  return `Solved in ${timeLabel(ms)}`;
}

export function streakText(days: number): string {
  return `${days}-day streak`;
}

export function streakWords(achieved: Achievements | undefined): string[] {
  return achieved?.streak ? [streakText(achieved.streak)] : [];
}

/** How the solve went: the game's own score, then any help taken. */
export function details({ game, board }: Session, score: Score): string[] {
  return [
    game.score(score, board),
    score.perfect && "Perfect",
    score.hints > 0 && counted(score.hints, "hint"),
    score.shown && "Solution shown",
  ].filter((part) => part !== false);
}

export function linkTo(path: string): string {
  return new URL(`#/${path}`, location.href).href;
}

/** Says how a solve went and nothing of the route, so it spoils nothing. `also` is what it earned. */
export function shareSolve(session: Session, score: Score, also: string[]): Promise<void> {
  const { slot, board, game } = session;
  const { level } = session.attempt.peek().board;
  const title = [
    ...(slot.mode === "daily"
      ? [
          `${game.title} #${daysBetween(FIRST_DAILY, slot.day) + 1}`,
          `${dateLabel(slot.day)} ${slot.day.slice(0, 4)}`,
        ]
      : [game.title]),
    slot.mode === "pack"
      ? setOf(slot.pack)
        ? `${packLabel(slot.pack)}, board ${slot.number}`
        : `${packLabel(slot.pack)} pack, board ${slot.number}`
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
    ? copyText(`${text}\n${url}`, "Result and link copied.")
    : copyText(text, "Result copied."));
}
