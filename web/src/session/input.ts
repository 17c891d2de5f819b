/** The board's input while lines are drawn: what is in the player's hand, and how it moves. */
import { batch, computed, signal } from "@preact/signals";
import type { BoardInput } from "../board/SquareView";
import { type Attempt, addPickUps, withLines } from "../play/attempt";
import {
  type Direction,
  endOf,
  type Line,
  type Node,
  nodeOf,
  OFF_BOARD,
  squareNode,
} from "../play/board";
import { type Fault, isFinished } from "../play/check";
import type { Drag } from "../play/drag";
import { cursorTowards, type Point } from "../play/geometry";
import { chargePickUp, type Pen, press, sameLines, startNear } from "../play/pen";
import { byLines, rulesOf } from "../play/rules";
import { drawAlong } from "../play/runs";
import { withSlip } from "../play/slips";
import { Finger } from "./finger";
import { LineKeys, type PenHolder, type PenMove } from "./keys";
import { Refusals } from "./refusals";
import type { PlayState } from "./state";
import { Stroke } from "./stroke";

type KeyMoves = Pick<PenHolder, "pickUp" | "move">;

export class LineInput implements BoardInput {
  readonly held = signal<Line | null>(null);
  readonly cursor;
  readonly finger;
  readonly keys;
  readonly stroke;
  readonly refusals = new Refusals<Fault>();
  /** The refusal is a stroke running on past its partner dot, which deserves no scolding. */
  readonly overshot = computed(
    (): boolean =>
      rulesOf(this.state.board).overshoots && this.refusals.last.value?.code === "past-end",
  );
  /** What the pen remembers from one step of a stroke to the next. */
  private grip: Pick<Pen, "unchargedMoves" | "uncut"> = { unchargedMoves: 0 };
  /** The square under a pointer that came down during the preview. */
  private early: Node | null = null;

  /** The one line is always there to draw on, and each key is a stroke of its own. */
  private readonly numberKeys: KeyMoves = {
    pickUp: (node) => {
      this.press(node);
      this.release();
    },
    move: (how) => {
      this.release();
      this.draw((board, pen) => how(board, { ...pen, held: pen.lines[0] ?? null }));
      this.release();
    },
  };

  /** A colour stays in hand until it is dropped, or reaches its partner (N6). */
  private readonly pairKeys: KeyMoves = {
    pickUp: (node) => {
      this.press(node);
      this.draw((_, pen) => ({ pen: chargePickUp(pen) }));
    },
    move: (how) => {
      this.draw(how);
      this.followHeld();
      if (isFinished(this.state.board, this.held.value ?? [])) this.release();
    },
  };

  constructor(readonly state: PlayState) {
    const { board } = state;
    this.stroke = new Stroke(state);
    this.finger = new Finger(
      board,
      () => this.pen(),
      (outcome) => this.draw(() => outcome),
    );
    this.keys = new LineKeys({
      grid: () => board,
      held: () => this.held.value,
      drop: () => this.release(),
      ...byLines(this.numberKeys, this.pairKeys)(board),
    });
    // Where the numbers are hidden, the cursor must not point the way to 1.
    const start = state.memory ? 0 : Math.max(0, nodeOf(board, 1));
    this.cursor = signal(state.lines.peek()[0]?.at(-1) ?? start);
    state.phase.subscribe((phase) => {
      if (phase === "solved") this.held.value = null;
      if (phase === "playing" && this.early !== null) this.press(this.early);
    });
  }

  press(node: Node): void {
    const { board, phase } = this.state;
    this.release();
    this.cursor.value = node;
    if (phase.value === "preview") this.early = node;
    // A press on a dot may be the start of a drag, so only a tap there draws along notes.
    const starts = rulesOf(board).mayStartOn(board.clues.get(node) ?? 0);
    if (starts || !this.drawAlongNotes(node)) this.draw((_, pen) => press(board, pen, node));
  }

  aim(node: Node, point: Point): Node | undefined {
    const { board, memory, notes } = this.state;
    // Where the numbers are hidden, being drawn to 1 would give it away.
    if (memory || notes.value.links.flat().includes(node)) return undefined;
    return startNear(board, this.pen(), node, point);
  }

  tap(node: Node): void {
    if (this.grip.unchargedMoves) this.drawAlongNotes(node);
  }

  drag(move: Drag): void {
    if (this.state.phase.value === "playing") this.finger.drag(move);
    else if (this.early !== null) this.early = move.to;
  }

  hover(node: Node, offset: Point): void {
    this.finger.hover(node, offset);
  }

  release(): void {
    this.finger.lift();
    this.stroke.end();
    this.early = null;
    this.grip = { unchargedMoves: 0 };
    this.followHeld();
    this.held.value = null;
  }

  focused(node: Node): void {
    // On a bridge the cursor keeps the crossing that it came by.
    if (squareNode(this.state.board, this.cursor.peek()) !== node) this.cursor.value = node;
  }

  activate(node: Node): void {
    if (!this.held.value && this.drawAlongNotes(node)) this.release();
    else this.keys.activate(node);
  }

  moveCursor(direction: Direction): void {
    this.cursor.value = cursorTowards(this.state.board, this.cursor.value, direction);
  }

  /** Put a numbered line on 1, if it has not begun. */
  startLine(): void {
    const { board, lines, phase } = this.state;
    if (!lines.value.length && phase.value === "playing") this.activate(nodeOf(board, 1));
  }

  /** Not done during a drag, since moving the focus makes the browser lay the page out at once. */
  private followHeld(): void {
    const held = this.held.peek();
    if (held) this.cursor.value = endOf(held);
  }

  /** Says whether `node` was the far end of a run of pencilled links (P3). */
  private drawAlongNotes(node: Node): boolean {
    const outcome = drawAlong(this.state.board, this.pen(), this.state.notes.value, node);
    if (outcome) this.draw(() => outcome);
    return outcome !== null;
  }

  private pen(): Pen {
    const { lines, moves } = this.state.attempt.peek();
    return { lines, moves, held: this.held.peek(), ...this.grip };
  }

  /** Move the pen, as part of the stroke under way. */
  private draw(how: PenMove): void {
    const { state } = this;
    if (state.phase.value !== "playing") return;
    this.finger.commit();
    const before = this.pen();
    const { pen, refused } = how(state.board, before);
    const drew = !sameLines(before.lines, pen.lines);
    batch(() => {
      if (refused) {
        const node = refused.node === OFF_BOARD ? endOf(pen.held ?? []) : refused.node;
        this.refusals.add({ ...refused, node });
      } else if (pen.held !== before.held) this.refusals.clear();
      this.grip = { unchargedMoves: pen.unchargedMoves, uncut: pen.uncut };
      this.held.value = pen.held;
      const change = (attempt: Attempt): Attempt =>
        withLines(state.board, addPickUps(attempt, pen.pickUps), pen.lines, pen.moves);
      if (drew) this.stroke.add(change);
      else if (pen.moves !== before.moves) state.change(change);
      if (refused) state.change((attempt) => withSlip(state.board, attempt, refused));
    });
  }
}
