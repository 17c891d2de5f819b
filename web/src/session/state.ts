/** The attempt in play as signals, and the one way to change it. It knows nothing of input. */
import { batch, computed, signal } from "@preact/signals";
import type { Attempt, Memory } from "../play/attempt";
import { type Board, type Lines, toBoard } from "../play/board";
import { NO_NOTES, type Notes } from "../play/notes";
import type { Slot } from "../play/slot";
import type { Work } from "../play/work";
import { JournalKeeper } from "./journalKeeper";

export type Phase = "preview" | "playing" | "paused" | "locked" | "solved";

export class PlayState {
  readonly board: Board;
  readonly slot: Slot;
  readonly attempt;
  readonly paused = signal(false);
  /** The board has been solved on this screen, rather than opened so. */
  readonly justSolved = signal(false);

  // The attempt changes with every tick of the clock, so views read these instead.
  readonly lines = computed((): Lines => this.attempt.value.lines);
  readonly notes = computed((): Notes => this.attempt.value.notes ?? NO_NOTES);
  readonly work = computed((): Work => ({ lines: this.lines.value, notes: this.notes.value }));
  readonly peeking = computed((): boolean => this.attempt.value.peekMs > 0);
  readonly phase = computed((): Phase => {
    const { solved, locked, previewMs } = this.attempt.value;
    if (solved) return "solved";
    if (this.paused.value) return "paused";
    return locked ? "locked" : previewMs ? "preview" : "playing";
  });

  /** Lets a stopwatch bring the clock up to date before any change. */
  beforeChange = (): void => {};
  /** Only a board that ends with Review has one. */
  private readonly journalKeeper: JournalKeeper | null;

  constructor(
    attempt: Attempt,
    /** How it is played, in a game from memory. */
    readonly memory: Memory | undefined,
  ) {
    this.board = toBoard(attempt.board);
    this.slot = attempt.slot;
    this.attempt = signal(attempt);
    const reviewed = !memory && this.slot.mode !== "trial" && this.slot.mode !== "lesson";
    this.journalKeeper = reviewed ? new JournalKeeper(attempt.ms) : null;
  }

  change(how: (attempt: Attempt) => Attempt): void {
    this.beforeChange();
    const before = this.attempt.peek();
    const changed = how(before);
    if (changed === before) return;
    const after = this.journalKeeper?.record(before, changed) ?? changed;
    batch(() => {
      this.attempt.value = { ...after, revision: before.revision + 1 };
      if (after.solved !== before.solved) this.justSolved.value = after.solved;
    });
  }
}
