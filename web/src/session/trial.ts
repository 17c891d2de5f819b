/** Runs a time trial from one board to the next. Each board is a session, which holds the score so far. */
import { t } from "@lingui/core/macro";
import { newAttempt } from "../play/attempt";
import type { BoardJson } from "../play/board";
import { localDay } from "../play/dates";
import type { Slot } from "../play/slot";
import { afterBoard, msLeft, type Trial, type TrialResult } from "../play/trial";
import { trials } from "../store/progress";
import { addRecentBoards, recentBoards } from "../store/recentBoards";
import { loadSave } from "../store/saves";
import {
  type Ahead,
  dealAhead,
  type GameLevel,
  randomWord,
  stockStarters,
  takeBoard,
} from "../supply/queue";
import { starters } from "../supply/site";
import type { Game } from "./game";
import { Session } from "./session";

/** Enough for the quickest player to go on with while the dealer starts again. */
const AHEAD: Ahead = { low: 20, full: 30 };

export class TrialRunner {
  private readonly slot: Slot;
  private readonly easiest: GameLevel;
  private stock: BoardJson[] = [];

  constructor(
    private readonly game: Game,
    private readonly leaving: AbortSignal,
  ) {
    this.slot = { mode: "trial", game: game.name };
    this.easiest = { game: game.name, level: game.levels[0]?.name ?? game.defaultLevel };
  }

  /** Get boards ready, and return the session of any trial that was left unfinished. */
  async open(): Promise<Session | null> {
    const [saved, stock] = await Promise.all([
      loadSave(this.slot),
      starters(this.easiest.game, this.easiest.level),
      stockStarters(this.easiest),
    ]);
    if (!stock?.length) throw new Error(t`The boards could not be fetched. Are you offline?`);
    this.stock = stock;
    return saved?.trial ? new Session(this.game, saved) : null;
  }

  dealAhead(): void {
    void dealAhead(this.easiest, this.leaving, AHEAD);
  }

  start(minutes: number): Session {
    return this.play({ uid: randomWord(), minutes, solved: 0, spentMs: 0 });
  }

  /** Leave the board in play, solved or not, for the next one. Once time is up, that is the result. */
  goOn(session: Session, early = false): Session | TrialResult | null {
    session.beforeChange();
    const attempt = session.attempt.peek();
    if (!attempt.trial) return null;
    const trial = afterBoard(attempt.trial, attempt);
    if (!early && msLeft(trial, 0) > 0) return this.play(trial);
    const { uid, minutes, solved } = trial;
    const result = { uid, game: this.game.name, minutes, solved };
    if (solved) trials.add(result);
    // The save is left with nothing to resume.
    session.change(({ uid, slot, board, begun }) => newAttempt({ uid, slot, board, begun }));
    return msLeft(trial, 0) > 0 ? { ...result, endedAfterMs: trial.spentMs } : result;
  }

  private play(trial: Trial): Session {
    const board = takeBoard(this.easiest) ?? this.longestAgo();
    addRecentBoards(board.game, [board.id]);
    const start = { uid: randomWord(), slot: this.slot, board, begun: localDay(new Date()) };
    return new Session(this.game, { ...newAttempt(start), trial });
  }

  /** Should the dealer fall behind, a board seen before is better than a wait. */
  private longestAgo(): BoardJson {
    const had = recentBoards(this.game.name);
    return this.stock.reduce((a, b) => (had.indexOf(b.id) < had.indexOf(a.id) ? b : a));
  }
}
