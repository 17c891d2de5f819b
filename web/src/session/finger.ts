/**
 * A drag in progress. Each step is first painted as a live stroke, which redraws the line alone, and
 * only then committed to the session, where counters, labels and the save catch up.
 */
import { batch, signal } from "@preact/signals";
import type { LiveStroke } from "../board/Ink";
import type { Lean } from "../board/strokes";
import {
  type Board,
  endOf,
  type Line,
  linked,
  type Node,
  squareNode,
  towards,
  walled,
} from "../play/board";
import { filledCount, isFinished } from "../play/check";
import { type Drag, drag } from "../play/drag";
import { heading, type Point } from "../play/geometry";
import type { Outcome, Pen } from "../play/pen";

/** A commit costs as much as two steps, so a quick drag makes one this often, and at each clue. */
const COMMIT_MS = 120;

export class Finger {
  readonly dragging = signal(false);
  readonly live = signal<LiveStroke>({});
  private uncommitted: Pen | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly board: Board,
    private readonly pen: () => Pen,
    private readonly apply: (outcome: Outcome) => void,
  ) {}

  drag(move: Drag): void {
    let outcome = drag(this.board, this.uncommitted ?? this.pen(), move);
    if (this.reverses(outcome.pen)) {
      this.commit();
      outcome = drag(this.board, this.pen(), move);
    }
    const { lines, held } = outcome.pen;
    this.dragging.value = true;
    if (this.timer === undefined || this.board.clues.has(endOf(held ?? []))) this.commitSoon();
    this.uncommitted = outcome.pen;
    this.live.value = { pen: { lines, held } };
    // A refusal or a solve must not be passed over by a later move in the same frame.
    if (outcome.refused || filledCount(lines) === this.board.size) this.commit(outcome.refused);
  }

  hover(node: Node, offset: Point): void {
    const { held } = this.uncommitted ?? this.pen();
    const atEnd = held && squareNode(this.board, endOf(held)) === node;
    const lean = atEnd ? leanOf(this.board, held, offset) : undefined;
    const live = this.live.peek();
    if (lean !== live.lean) this.live.value = { ...live, lean };
  }

  lift(): void {
    this.commit();
    this.dragging.value = false;
    if (this.live.peek().lean) this.live.value = {};
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Steps onwards and back would cancel out in one commit, and their backtrack go uncounted. */
  private reverses(next: Pen): boolean {
    if (!this.uncommitted) return false;
    const now = filledCount(this.uncommitted.lines);
    return (now - filledCount(this.pen().lines)) * (filledCount(next.lines) - now) < 0;
  }

  private commitSoon(): void {
    afterPaint(() => this.commit());
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (this.uncommitted) this.commitSoon();
    }, COMMIT_MS);
  }

  commit(refused?: Outcome["refused"]): void {
    const pen = this.uncommitted;
    if (!pen) return;
    this.uncommitted = null;
    batch(() => {
      this.live.value = { lean: this.live.peek().lean };
      this.apply({ pen, refused });
    });
  }
}

/** The line's end leans towards the pointer, unless the way is plainly shut. */
function leanOf(board: Board, held: Line, offset: Point): Lean | undefined {
  const [end, lean] = [endOf(held), heading(board, offset)];
  const next = towards(board, end, lean.side);
  const shut =
    !linked(board, end, next) ||
    held.includes(next) ||
    walled(board, end, next) ||
    isFinished(board, held);
  return shut && next !== held.at(-2) ? undefined : lean;
}

/** A message posted from an animation frame arrives once that frame has been painted. */
function afterPaint(then: () => void): void {
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      then();
    };
    port2.postMessage(null);
  });
}
