/** Finds the board for a slot: its save if there is one, else a board from the supply. */

import { type Attempt, type Climb, hasBeenSolved, newAttempt } from "../play/attempt";
import { type BoardJson, toBoard } from "../play/board";
import { climbSoFar, isClimbOver } from "../play/climb";
import { localDay } from "../play/dates";
import { fromId } from "../play/ids";
import { resultOf } from "../play/records";
import { isEndless, type PlaySlot, slotPath } from "../play/slot";
import { leaveBoard } from "../store/previousBoards";
import { addRecentBoards } from "../store/recentBoards";
import { earlierSolve } from "../store/results";
import { loadSave } from "../store/saves";
import { climbBoard } from "../supply/climb";
import { nextBoard, randomWord } from "../supply/queue";
import { dailyBoard, packBoard } from "../supply/site";
import { type Games, memoryOf } from "./game";
import type { HandedBoard } from "./handedBoard";
import { pause } from "./pausing";
import { Session } from "./session";

let freshFor: string | null = null;

/** The player has asked for a board at this route, so one that is over there need not be shown. */
export function askForFresh(path: string): void {
  freshFor = path;
}

export async function openSession(
  games: Games,
  slot: PlaySlot,
  leaving: AbortSignal,
): Promise<Session> {
  const saved = await loadSave(slot);
  const fresh = freshFor === slotPath(slot);
  freshFor = null;
  // A set's save may have come from a link with another title or other switches.
  if (saved && !(fresh && isSpent(saved))) return resumeSession(games, { ...saved, slot });
  return newSession(games, slot, leaving, saved);
}

/** Whether the slot has another board to give, and nothing is left to do on this one. */
function isSpent(saved: Attempt): boolean {
  return isEndless(saved.slot) ? hasBeenSolved(saved) || saved.locked : isClimbOver(saved);
}

export async function resumeSession(games: Games, saved: Attempt): Promise<Session> {
  const session = new Session(games[saved.board.game], await withFirstResult(saved));
  // A game from memory comes back paused, so that a reload grants no second look (W10).
  pause(session.input);
  return session;
}

/** `before` is the game whose place it takes. */
export async function newSession(
  games: Games,
  slot: PlaySlot,
  leaving: AbortSignal,
  before: Attempt | null,
): Promise<Session> {
  if (before && isEndless(slot)) leaveBoard(before);
  const begun = localDay(new Date());
  const climb = slot.mode === "climb" ? climbAfter(before) : undefined;
  const board = await boardFor(games, slot, leaving, climb);
  leaving.throwIfAborted();
  addRecentBoards(board.game, [board.id]);
  const game = games[board.game];
  const attempt = newAttempt(
    { uid: randomWord(), slot, board, begun },
    memoryOf(game, board, slot),
  );
  return new Session(game, { ...attempt, climb });
}

function climbAfter(before: Attempt | null): Climb {
  const goesOn = before && !isClimbOver(before) && climbSoFar(before);
  return goesOn || { uid: randomWord(), slips: 0, span: 0 };
}

export async function handedSession(
  games: Games,
  { board, lines = [] }: HandedBoard,
  leaving: AbortSignal,
): Promise<Session> {
  const opened = await openSession(games, { mode: "linked", id: board.id }, leaving);
  const session = new Session(opened.game, { ...opened.attempt.peek(), board });
  if (session.phase.peek() !== "playing") session.restart();
  if (lines.length) session.put({ lines });
  return session;
}

/** A game whose result is already held is a replay, however it has come back (A14). */
async function withFirstResult(attempt: Attempt): Promise<Attempt> {
  if (attempt.first || (attempt.solved && !attempt.replay)) return attempt;
  const own = resultOf(toBoard(attempt.board), { ...attempt, replay: false }, 0, attempt.begun);
  const first = own && (await earlierSolve(own));
  return first ? { ...attempt, replay: true, first } : attempt;
}

async function boardFor(
  games: Games,
  slot: PlaySlot,
  leaving: AbortSignal,
  climb: Climb | undefined,
): Promise<BoardJson> {
  switch (slot.mode) {
    case "daily":
      return dailyBoard(slot.game, slot.level, slot.day);
    case "lesson":
      return games[slot.game].lesson.board;
    case "guide":
      return fromId(games[slot.game].guideBoard ?? "");
    case "climb":
      return climbBoard(
        slot.game,
        Math.max(games[slot.game].climb?.least ?? 0, (climb?.span ?? 0) + 1),
      );
    case "linked":
      return fromId(slot.id);
    case "pack":
      return packBoard(slot.pack, slot.number);
    default:
      return nextBoard(slot, leaving);
  }
}
