/** A board in play: the attempt, what is in the player's hand, and every action on them. */
import { batch, computed, signal } from "@preact/signals";
import type { Face } from "../board/describe";
import type { BoardInput } from "../board/SquareView";
import type { Attempt, Memory } from "../play/attempt";
import * as play from "../play/attempt";
import {
  type Board,
  type Direction,
  endOf,
  type Line,
  type Lines,
  type Node,
  nodeOf,
  OFF_BOARD,
  squareNode,
  toBoard,
} from "../play/board";
import type { Fault } from "../play/check";
import type { Drag } from "../play/drag";
import { cursorTowards, type Point } from "../play/geometry";
import type { Way } from "../play/history";
import { NO_NOTES, type Notes } from "../play/notes";
import { type Outcome, type Pen, press, sameLines, startNear } from "../play/pen";
import { rulesOf } from "../play/rules";
import { drawAlong } from "../play/runs";
import type { Slot } from "../play/slot";
import { type Work, withNotes } from "../play/work";
import { Finger } from "./finger";
import { type Game, memoryOf } from "./game";
import { keysOf, type LineKeys } from "./keys";
import { Pencil } from "./pencil";

export type Phase = "preview" | "playing" | "paused" | "locked" | "solved";

export class Session implements BoardInput {
  readonly board: Board;
  readonly slot: Slot;
  readonly memory: Memory | undefined;
  readonly attempt;
  readonly held = signal<Line | null>(null);
  readonly finger;
  readonly pencil;
  readonly keys: LineKeys;
  readonly cursor;
  readonly paused = signal(false);
  /** The last refused step, until the next one that is taken. */
  readonly refused = signal<(Fault & { key: number }) | null>(null);
  /** The refusal is a stroke running on past its partner dot, which deserves no scolding. */
  readonly overshot = computed(
    (): boolean => rulesOf(this.board).overshoots && this.refused.value?.code === "past-end",
  );
  /** The board has been solved on this screen, rather than opened so. */
  readonly justSolved = signal(false);

  // The attempt changes with every tick of the clock, so views read these instead.
  readonly lines = computed((): Lines => this.attempt.value.lines);
  readonly notes = computed((): Notes => this.attempt.value.notes ?? NO_NOTES);
  readonly work = computed((): Work => ({ lines: this.lines.value, notes: this.notes.value }));
  readonly phase = computed((): Phase => {
    const { solved, locked, previewMs } = this.attempt.value;
    if (solved) return "solved";
    if (this.paused.value) return "paused";
    return locked ? "locked" : previewMs ? "preview" : "playing";
  });
  readonly peeking = computed((): boolean => this.attempt.value.peekMs > 0);

  /** Lets a stopwatch bring the clock up to date before any change. */
  beforeChange = (): void => {};
  private unchargedMoves = 0;
  /** The square under a pointer that came down during the preview. */
  private early: Node | null = null;
  /** How things stood before the stroke now being drawn first changed anything. */
  private beforeStroke: Attempt | null = null;

  constructor(
    readonly game: Game,
    attempt: Attempt,
  ) {
    this.board = toBoard(attempt.board);
    this.keys = keysOf(this.board);
    this.slot = attempt.slot;
    this.memory = memoryOf(game, attempt.board);
    this.attempt = signal(attempt);
    this.finger = new Finger(
      this.board,
      () => this.pen(),
      (outcome) => this.draw(() => outcome),
    );
    this.pencil = new Pencil(this);
    // Where the numbers are hidden, the cursor must not point the way to 1.
    const start = this.memory ? 0 : Math.max(0, nodeOf(this.board, 1));
    this.cursor = signal(attempt.lines[0]?.at(-1) ?? start);
    this.phase.subscribe((phase) => {
      if (phase === "playing" && this.early !== null) this.press(this.early);
    });
  }

  change(how: (attempt: Attempt) => Attempt): void {
    this.beforeChange();
    const before = this.attempt.peek();
    const after = how(before);
    if (after === before) return;
    batch(() => {
      this.attempt.value = { ...after, revision: before.revision + 1 };
      if (after.solved !== before.solved) this.justSolved.value = after.solved;
      if (after.solved) this.held.value = null;
    });
  }

  face = (node: Node): Face => {
    const phase = this.phase.value;
    if (!this.memory) return "shown";
    if (phase === "paused") return "hidden";
    const met = this.lines.value[0]?.includes(node);
    if (phase !== "playing" || this.peeking.value || met) return "shown";
    return this.memory.stones ? "stone" : "hidden";
  };

  press(node: Node): void {
    this.release();
    this.cursor.value = node;
    if (this.phase.value === "preview") this.early = node;
    // A press on a dot may be the start of a drag, so only a tap there draws along notes.
    const starts = rulesOf(this.board).mayStartOn(this.board.clues.get(node) ?? 0);
    if (starts || !this.drawAlongNotes(node)) this.draw((pen) => press(this.board, pen, node));
  }

  aim(node: Node, point: Point): Node | undefined {
    // Where the numbers are hidden, being drawn to 1 would give it away.
    if (this.memory || this.notes.value.links.flat().includes(node)) return undefined;
    return startNear(this.board, this.pen(), node, point);
  }

  tap(node: Node): void {
    if (this.unchargedMoves) this.drawAlongNotes(node);
  }

  drag(move: Drag): void {
    if (this.phase.value === "playing") this.finger.drag(move);
    else if (this.early !== null) this.early = move.to;
  }

  hover(node: Node, offset: Point): void {
    this.finger.hover(node, offset);
  }

  release(): void {
    this.finger.lift();
    const before = this.beforeStroke;
    if (before) this.change((attempt) => play.endStroke(attempt, before));
    this.beforeStroke = this.early = null;
    this.unchargedMoves = 0;
    this.followHeld();
    this.held.value = null;
  }

  focused(node: Node): void {
    // On a bridge the cursor keeps the crossing that it came by.
    if (squareNode(this.board, this.cursor.peek()) !== node) this.cursor.value = node;
  }

  activate(node: Node): void {
    if (!this.held.value && this.drawAlongNotes(node)) this.release();
    else this.keys.activate(this, node);
  }

  moveCursor(direction: Direction): void {
    this.cursor.value = cursorTowards(this.board, this.cursor.value, direction);
  }

  travel(way: Way): void {
    this.edit((attempt) => play.travelStrokes(this.board, attempt, way));
  }

  /** Set the lines or the notes for the player, as one stroke. */
  put(work: Partial<Work>): void {
    this.edit((attempt) =>
      play.putWork(this.board, play.beginStroke(attempt), { ...this.work.value, ...work }),
    );
  }

  /** Set the notes, as part of the stroke under way. */
  note(notes: Notes): void {
    if (this.phase.value !== "playing" || notes === this.notes.value) return;
    this.change((attempt) => withNotes(this.inStroke(attempt), notes));
  }

  restart(): void {
    this.release();
    this.refused.value = null;
    this.change((attempt) => play.restart(this.board, attempt));
  }

  /** The player's eyes have left the board: drop what is held, and cover a game from memory. */
  stepAway(): void {
    this.release();
    this.beforeChange();
    if (this.memory && !this.attempt.peek().solved) this.paused.value = true;
  }

  /** Not done during a drag, since moving the focus makes the browser lay the page out at once. */
  followHeld(): void {
    const held = this.held.peek();
    if (held) this.cursor.value = endOf(held);
  }

  private edit(how: (attempt: Attempt) => Attempt): void {
    if (this.phase.value !== "playing") return;
    this.release();
    this.refused.value = null;
    const before = this.lines.value;
    this.change(how);
    // Left where it was, the cursor would make the next Enter cut or redraw what has just changed.
    const changed = this.lines.value.find(
      (line) => !before.some((old) => sameLines([old], [line])),
    );
    if (changed) this.cursor.value = endOf(changed);
  }

  /** The attempt, with the stroke under way entered in its history. */
  private inStroke(attempt: Attempt): Attempt {
    if (this.beforeStroke) return attempt;
    this.beforeStroke = attempt;
    return play.beginStroke(attempt);
  }

  /** Says whether `node` was the far end of a run of pencilled links (P3). */
  private drawAlongNotes(node: Node): boolean {
    const outcome = drawAlong(this.board, this.pen(), this.notes.value, node);
    if (outcome) this.draw(() => outcome);
    return outcome !== null;
  }

  private pen(): Pen {
    const { lines, moves } = this.attempt.peek();
    return { lines, moves, held: this.held.peek(), unchargedMoves: this.unchargedMoves };
  }

  /** Move the pen, as part of the stroke under way. */
  draw(use: (pen: Pen) => Outcome): void {
    if (this.phase.value !== "playing") return;
    this.finger.commit();
    const { lines, moves } = this.attempt.peek();
    const { pen, refused } = use(this.pen());
    const drew = !sameLines(lines, pen.lines);
    batch(() => {
      if (refused) this.refuse(refused, pen.held);
      else if (pen.held !== this.held.value) this.refused.value = null;
      this.unchargedMoves = pen.unchargedMoves;
      this.held.value = pen.held;
      if (!drew && pen.moves === moves) return;
      this.change((attempt) =>
        play.withLines(this.board, drew ? this.inStroke(attempt) : attempt, pen.lines, pen.moves),
      );
    });
  }

  private refuse({ code, node }: Fault, held: Line | null): void {
    const shown = node === OFF_BOARD ? endOf(held ?? []) : node;
    this.refused.value = { code, node: shown, key: (this.refused.value?.key ?? 0) + 1 };
  }
}
