/** Drawing a square at a time, by key or screen reader, for each of the two ways of drawing a line. */
import {
  beside,
  type Direction,
  endOf,
  type Node,
  nodeOf,
  squareNode,
  towards,
} from "../play/board";
import { isFinished } from "../play/check";
import { chargePickUp, type Outcome, type Pen, step, takeBack } from "../play/pen";
import { byLines } from "../play/rules";
import type { Session } from "./session";

export interface LineKeys {
  /** Enter on a square. */
  activate(session: Session, node: Node): void;
  /** Move the line's end by one square. */
  draw(session: Session, direction: Direction): void;
  takeBack(session: Session): void;
}

function stepTowards({ board }: Session, pen: Pen, direction: Direction): Outcome {
  return step(board, pen, towards(board, endOf(pen.held ?? []), direction));
}

/** The one line is always there to draw on, and each key is a stroke of its own. */
function strokeOnLine(session: Session, use: (pen: Pen) => Outcome): void {
  session.release();
  session.draw((pen) => use({ ...pen, held: pen.lines[0] ?? null }));
  session.release();
}

const NUMBERS: LineKeys = {
  activate(session, node) {
    session.press(node);
    session.release();
  },
  draw: (session, direction) =>
    strokeOnLine(session, (pen) => stepTowards(session, pen, direction)),
  takeBack: (session) => strokeOnLine(session, (pen) => ({ pen: takeBack(session.board, pen) })),
};

/** A colour stays in hand until it is dropped, or reaches its partner (N6). */
function drawHeld(session: Session, use: (pen: Pen) => Outcome): void {
  session.draw(use);
  session.followHeld();
  if (isFinished(session.board, session.held.value ?? [])) session.release();
}

const PAIRS: LineKeys = {
  activate(session, node) {
    const { board } = session;
    const end = endOf(session.held.value ?? []);
    if (beside(board, end, node)) {
      drawHeld(session, (pen) => step(board, pen, node));
    } else if (squareNode(board, end) === squareNode(board, node)) {
      session.release();
    } else {
      session.press(node);
      session.draw((pen) => ({ pen: chargePickUp(pen) }));
    }
  },
  draw: (session, direction) => drawHeld(session, (pen) => stepTowards(session, pen, direction)),
  takeBack: (session) => drawHeld(session, (pen) => ({ pen: takeBack(session.board, pen) })),
};

export const keysOf = byLines(NUMBERS, PAIRS);

/** Put a numbered line on 1, if it has not begun. */
export function startLine(session: Session): void {
  if (!session.lines.value.length && session.phase.value === "playing")
    session.activate(nodeOf(session.board, 1));
}
