/** The board's input while Pencil is on: it makes notes, and leaves the lines alone (P1). */
import { signal } from "@preact/signals";
import { keyDirection } from "../board/keys";
import type { BoardInput } from "../board/SquareView";
import {
  arrival,
  type Board,
  beside,
  type Line,
  type Link,
  type Node,
  squareNode,
  towards,
  walled,
} from "../play/board";
import { type Drag, drag } from "../play/drag";
import { linkNear, type Point, SIDE_REACH } from "../play/geometry";
import { linksOf, type NoteKind, type Notes, noteOn, rubOut, withNote } from "../play/notes";
import { withNotes } from "../play/work";
import type { LineInput } from "./input";

function following(kind: NoteKind | null): NoteKind | null {
  return kind === "cross" ? null : kind ? "cross" : "link";
}

export class Pencil implements BoardInput {
  readonly on = signal(false);
  /** The square last pressed. Pressing one beside it marks the link between them. */
  readonly picked = signal<Node | null>(null);
  /** A stroke moves as a line would on the same board without its clues. */
  private readonly blank: Board;
  private stroke: { before: Notes; path: Line } | null = null;

  constructor(private readonly input: LineInput) {
    this.blank = { ...input.state.board, clues: new Map(), paired: true };
  }

  toggle(): void {
    if (this.input.state.phase.value !== "playing") return;
    this.release();
    this.picked.value = null;
    this.on.value = !this.on.value;
  }

  press(node: Node): void {
    this.release();
    this.input.cursor.value = node;
    this.stroke = { before: this.input.state.notes.value, path: [node] };
  }

  /** A stroke that sets out along a pencilled link rubs out, and any other marks links as taken. */
  drag(move: Drag): void {
    const { stroke, blank } = this;
    if (!stroke) return;
    const { before, path } = stroke;
    // From a bridge, the first move says which crossing is meant.
    const held = path.length > 1 ? path : path.map((node) => arrival(blank, move.to, node));
    stroke.path =
      drag(blank, { lines: [], held, moves: 0, unchargedMoves: 0 }, move).pen.held ?? held;
    const links = linksOf(stroke.path);
    const kind = links[0] && noteOn(before, links[0]) === "link" ? null : "link";
    this.picked.value = null;
    this.input.finger.dragging.value = true;
    this.note(links.reduce((notes, link) => withNote(notes, link, kind), before));
  }

  tap(node: Node, point: Point): void {
    const { stroke } = this;
    if (!stroke) return;
    const { link, distance = 1 } = linkNear(this.input.state.board, point) ?? {};
    // A finger on a side may have trembled over it, which was no stroke.
    this.note(stroke.before);
    if (link && distance < SIDE_REACH) {
      this.picked.value = null;
      this.mark(link, (kind) => (kind ? null : "cross"));
    } else this.activate(node);
  }

  release(): void {
    this.stroke = null;
    this.input.release();
  }

  focused(node: Node): void {
    this.input.focused(node);
  }

  activate(node: Node): void {
    const { board } = this.input.state;
    const [from, square] = [this.picked.value, squareNode(board, node)];
    if (from !== null) this.markBetween(from, square);
    this.picked.value = from === square ? null : square;
  }

  /** Says whether the key meant anything. */
  onKey(key: string, shift: boolean): boolean {
    const { input } = this;
    const { board, notes } = input.state;
    const [direction, at] = [keyDirection(board, key), squareNode(board, input.cursor.value)];
    if (direction) {
      if (shift) this.markBetween(at, towards(board, at, direction));
      input.moveCursor(direction);
    } else if (key === "Enter" || key === " ") this.activate(at);
    else if (key === "Backspace" || key === "Delete") {
      const touches = (link: Link): boolean => link.some((node) => squareNode(board, node) === at);
      this.note(rubOut(notes.value, touches));
      input.release();
    } else if (key === "Escape") this.toggle();
    else return false;
    return true;
  }

  /** Set the notes, as part of the stroke under way. */
  private note(notes: Notes): void {
    const { state, stroke } = this.input;
    if (state.phase.value === "playing" && notes !== state.notes.value)
      stroke.add((attempt) => withNotes(attempt, notes));
  }

  /** Each time over, the link goes from blank to taken, to crossed out, and to blank again. */
  private markBetween(a: Node, b: Node): void {
    const { board } = this.input.state;
    if (beside(board, a, b)) this.mark([arrival(board, b, a), arrival(board, a, b)], following);
  }

  private mark(link: Link, next: (kind: NoteKind | null) => NoteKind | null): void {
    const { input } = this;
    const notes = input.state.notes.value;
    if (walled(input.state.board, ...link)) return;
    this.note(withNote(notes, link, next(noteOn(notes, link))));
    input.release();
  }
}
