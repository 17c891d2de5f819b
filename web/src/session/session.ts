/** A board in play: its state, its two inputs, and the changes that are made without drawing. */
import { type Attempt, beginStroke, putWork, restart, travelStrokes } from "../play/attempt";
import { endOf } from "../play/board";
import type { Way } from "../play/history";
import { sameLines } from "../play/pen";
import type { Work } from "../play/work";
import { type Game, memoryOf } from "./game";
import { LineInput } from "./input";
import { Pencil } from "./pencil";
import { PlayState } from "./state";

export class Session extends PlayState {
  readonly input: LineInput = new LineInput(this);
  readonly pencil = new Pencil(this.input);

  constructor(
    readonly game: Game,
    attempt: Attempt,
  ) {
    super(attempt, memoryOf(game, attempt.board, attempt.slot));
  }

  travel(way: Way): void {
    this.edit((attempt) => travelStrokes(this.board, attempt, way));
  }

  /** Set the lines or the notes for the player, as one stroke. */
  put(work: Partial<Work>): void {
    this.edit((attempt) =>
      putWork(this.board, beginStroke(attempt), { ...this.work.value, ...work }),
    );
  }

  restart(): void {
    this.letGo();
    this.change((attempt) => restart(this.board, attempt, this.memory));
  }

  /** End any stroke, and with it the news of a refused step. */
  letGo(): void {
    this.input.release();
    this.input.refusals.clear();
  }

  private edit(how: (attempt: Attempt) => Attempt): void {
    if (this.phase.value !== "playing") return;
    this.letGo();
    const before = this.lines.value;
    this.change(how);
    // Left where it was, the cursor would make the next Enter cut or redraw what has just changed.
    const changed = this.lines.value.find(
      (line) => !before.some((old) => sameLines([old], [line])),
    );
    if (changed) this.input.cursor.value = endOf(changed);
  }
}
