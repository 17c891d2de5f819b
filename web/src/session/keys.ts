/** Drawing a square at a time, by key or screen reader, in play and in the editor alike. */
import {
  type Board,
  beside,
  type Direction,
  endOf,
  type Grid,
  type Line,
  type Node,
  squareNode,
  towards,
} from "../play/board";
import { type Outcome, type Pen, step, takeBack } from "../play/pen";

export type PenMove = (board: Board, pen: Pen) => Outcome;

/** Whoever holds the pen that the keys move. */
export interface PenHolder {
  grid(): Grid;
  held(): Line | null;
  pickUp(node: Node): void;
  move(how: PenMove): void;
  drop(): void;
}

export class LineKeys {
  constructor(private readonly holder: PenHolder) {}

  /** Enter on a square steps to it, drops the line that ends on it, or else picks up there (N6). */
  activate(node: Node): void {
    const { holder } = this;
    const [grid, end] = [holder.grid(), endOf(holder.held() ?? [])];
    if (beside(grid, end, node)) holder.move((board, pen) => step(board, pen, node));
    else if (squareNode(grid, end) === squareNode(grid, node)) holder.drop();
    else holder.pickUp(node);
  }

  /** Move the line's end by one square. */
  draw(direction: Direction): void {
    this.holder.move((board, pen) =>
      step(board, pen, towards(board, endOf(pen.held ?? []), direction)),
    );
  }

  takeBack(): void {
    this.holder.move((board, pen) => ({ pen: takeBack(board, pen) }));
  }
}
