/** A drill's input. As with Pencil, a drag draws a link and a tap on a side crosses it out. */
import { signal } from "@preact/signals";
import { keyDirection } from "../../board/keys";
import type { BoardInput } from "../../board/SquareView";
import {
  type Board,
  beside,
  type Line,
  type Link,
  type Node,
  OFF_BOARD,
  toSquareLink,
  towards,
  walled,
} from "../../play/board";
import { type Drag, drag } from "../../play/drag";
import { linkNear, type Point, SIDE_REACH } from "../../play/geometry";
import { linksOf, type NoteKind, type Notes, noteOn } from "../../play/notes";
import type { Mark } from "./drilling";

export class Marking implements BoardInput {
  readonly cursor = signal<Node>(0);
  /** The square last pressed. Pressing one beside it chooses the link between them. */
  readonly picked = signal<Node | null>(null);
  /** A link that waits for the player to say which mark it gets. */
  readonly chosen = signal<Link | null>(null);
  /** The first new link of the drag under way, which counts when the finger lifts. */
  readonly drawn = signal<Link | null>(null);
  private path: Line = [];

  constructor(
    private readonly board: Board,
    private readonly notes: Notes,
    private readonly answer: (mark: Mark) => void,
  ) {}

  press(node: Node): void {
    this.cursor.value = node;
    this.path = [node];
  }

  drag(move: Drag): void {
    const blank = { ...this.board, clues: new Map(), paired: true };
    const pen = { lines: [], held: this.path, moves: 0, unchargedMoves: 0 };
    this.path = drag(blank, pen, move).pen.held ?? this.path;
    this.drawn.value = linksOf(this.path).find((link) => this.isOpen(link)) ?? null;
  }

  tap(node: Node, point: Point): void {
    // A finger on a side may have trembled over it, which was no drag.
    this.drawn.value = null;
    const { link, distance = 1 } = linkNear(this.board, point) ?? {};
    if (link && distance < SIDE_REACH) this.mark(link, "cross");
    else this.activate(node);
  }

  release(): void {
    const link = this.drawn.value;
    this.drawn.value = null;
    if (link) this.mark(link, "link");
  }

  focused(node: Node): void {
    this.cursor.value = node;
  }

  activate(node: Node): void {
    const from = this.picked.value;
    const chosen = from !== null && this.isOpen([from, node]);
    this.chosen.value = chosen ? [from, node] : null;
    this.picked.value = chosen || from === node ? null : node;
  }

  /** Says whether the key meant anything. */
  onKey(key: string, shift: boolean): boolean {
    const [direction, at] = [keyDirection(this.board, key), this.cursor.value];
    if (key === "Escape") this.picked.value = this.chosen.value = null;
    if (!direction) return key === "Escape";
    const next = towards(this.board, at, direction);
    if (next === OFF_BOARD) return true;
    if (shift && this.isOpen([at, next])) this.chosen.value = [at, next];
    else this.cursor.value = next;
    return true;
  }

  mark(link: Link, kind: NoteKind): void {
    this.picked.value = this.chosen.value = null;
    if (this.isOpen(link)) this.answer({ link: toSquareLink(this.board, link), kind });
  }

  private isOpen(link: Link): boolean {
    const { board, notes } = this;
    return beside(board, ...link) && !walled(board, ...link) && !noteOn(notes, link);
  }
}
