/** What an import may add. It never revives a finished game, nor replaces a result (A14). */
import { type Attempt, hasBeenSolved, isStarted } from "../play/attempt";
import { filledCount } from "../play/check";
import { isClimbOver } from "../play/climb";
import { FACTS } from "../play/facts";
import { remember } from "../play/history";
import { firstResults, keepsStreak, type Result, subjectOf } from "../play/records";
import { isEndless, type Slot } from "../play/slot";
import { msLeft } from "../play/trial";
import { historyOf, sameWork, withHistory, workOf } from "../play/work";
import { resultKey } from "./results";
import { asSpare, saveKey } from "./saves";

/** Why an import leaves something out. */
export type Reason = "result-held" | "finished" | "further" | "slot-taken" | "newer";

export interface LeftOut {
  slot: Slot;
  reason: Reason;
}

export function slotOfResult({ game, level, day }: Result): Slot {
  if (!day) return { mode: "unlimited", game, level };
  return { mode: "daily", game, level: FACTS[game].dailies.includes(null) ? null : level, day };
}

/** A second solve is refused, unless it keeps a streak that those held do not. */
export function sortResults(
  own: readonly Result[],
  offered: readonly Result[],
): { added: Result[]; refused: Result[] } {
  const known = new Set(own.map(resultKey));
  const solved = new Set(firstResults(own.filter(({ solved }) => solved)).map(subjectOf));
  const kept = new Set(own.filter(keepsStreak).map(subjectOf));
  const [added, refused]: [Result[], Result[]] = [[], []];
  for (const result of offered) {
    if (known.has(resultKey(result))) continue;
    known.add(resultKey(result));
    if (!result.solved || !solved.has(subjectOf(result))) added.push(result);
    else if (keepsStreak(result) && !kept.has(subjectOf(result)))
      added.push({ ...result, streakOnly: true });
    else refused.push(result);
  }
  return { added, refused };
}

/** What this browser has, as it bears on an offered save. */
export interface Held {
  saves: ReadonlyMap<string, Attempt>;
  /** Boards left for a new one. */
  left: readonly Attempt[];
  /** The ids of boards that have been solved, and the uids of trials that have ended. */
  finished: ReadonlySet<string>;
}

/** The offered game as it is to be saved, or why it is left out, or null if it holds nothing new. */
export function placeFor(offered: Attempt, held: Held): Attempt | Reason | null {
  const { slot, board, uid, revision } = offered;
  const own = held.saves.get(saveKey(slot));
  const copy = [own, ...held.left].find((other) => other?.uid === uid);
  if (copy?.revision === revision) return null;
  if (slot.mode === "trial") return placeTrial(offered, own, held);
  if (slot.mode === "climb") return placeClimb(offered, own);
  if (copy && copy.revision > revision) return offered.solved ? null : "further";

  const sameBoard = own?.board.id === board.id;
  if (hasBeenSolved(offered) && (!own || (sameBoard && !hasBeenSolved(own)))) return offered;
  // A pack's board is still to be solved there, wherever else it has been.
  if (slot.mode === "pack" ? own && hasBeenSolved(own) : held.finished.has(board.id))
    return isStarted(offered) ? "finished" : null;
  if (!own) return offered;
  if (own.uid === uid) return { ...offered, shown: offered.shown || own.shown };
  if (sameBoard && !isEndless(slot)) return joinGames(own, offered);

  const ownSpare = held.saves.get(saveKey(asSpare(offered).slot));
  if (ownSpare?.uid === uid) return ownSpare.revision < revision ? asSpare(offered) : null;
  if (own.revision === 0 ? revision > 0 : own.solved && isStarted(offered)) return offered;
  if (!isStarted(offered)) return null;
  return ownSpare ? "slot-taken" : asSpare(offered);
}

function placeTrial(
  offered: Attempt,
  own: Attempt | undefined,
  held: Held,
): Attempt | Reason | null {
  const { trial, ms } = offered;
  if (!trial) return null;
  if (held.finished.has(trial.uid)) return "finished";
  if (!own?.trial) return own?.uid === offered.uid ? "finished" : offered;
  if (own.trial.uid !== trial.uid) return "slot-taken";
  return msLeft(trial, ms) < msLeft(own.trial, own.ms) ? offered : "further";
}

function placeClimb(offered: Attempt, own: Attempt | undefined): Attempt | Reason | null {
  if (isClimbOver(offered))
    return own?.climb?.uid === offered.climb?.uid && own && !isClimbOver(own) ? offered : null;
  if (!own) return offered;
  if (own.climb?.uid !== offered.climb?.uid) return isClimbOver(own) ? offered : "slot-taken";
  if (isClimbOver(own)) return "finished";
  const higher = offered.board.clues.length - own.board.clues.length;
  return (higher || offered.revision - own.revision) > 0 ? offered : "further";
}

/**
 * Two goes at a daily or a pack's board must share its one save. The fuller stays on the board,
 * Undo leads to the other, and the time and help of either count.
 */
function joinGames(own: Attempt, offered: Attempt): Attempt | null {
  const history = historyOf(own);
  const known = [workOf(own), ...history.undo, ...history.redo];
  const isNew = isStarted(offered) && !known.some((work) => sameWork(work, workOf(offered)));
  const helped = (["shown", "hints", "peeks"] as const).some((help) => offered[help] > own[help]);
  if (!isNew && !helped && offered.previewMs >= own.previewMs) return null;
  const ahead = isNew && filledCount(offered.lines) >= filledCount(own.lines);
  const [kept, other] = ahead ? [offered, own] : [own, offered];
  const joined = {
    ...kept,
    uid: own.uid,
    revision: Math.max(own.revision, offered.revision) + 1,
    shown: own.shown || offered.shown,
    ms: Math.max(own.ms, offered.ms),
    hints: Math.max(own.hints, offered.hints),
    peeks: Math.max(own.peeks, offered.peeks),
    peeksLeft: Math.min(own.peeksLeft, offered.peeksLeft),
    previewMs: Math.min(own.previewMs, offered.previewMs),
  };
  return isNew && isStarted(other)
    ? withHistory(joined, remember(historyOf(kept), workOf(other)))
    : joined;
}
