/** Drawing an answer before there are clues, with the pen that plays the games. */
import {
  type Board,
  crossings,
  endOf,
  isBridge,
  type Line,
  type Lines,
  type Node,
  OFF_BOARD,
} from "../play/board";
import type { Draft } from "../play/draft";
import { type Outcome, type Pen, press } from "../play/pen";
import { byLines } from "../play/rules";
import { boardOf } from "./edits";

interface Sketching {
  /** Where a line's far end stands in for a clue, if it does. */
  farEnd(line: Line, nth: number, held: boolean): [Node, number][];
  /** The lines and the line in hand with which to press a square, or null to begin a line there. */
  resume(lines: Lines, nodes: Node[]): Pick<Pen, "lines" | "held"> | null;
  begin(lines: Lines, node: Node): Pick<Pen, "lines" | "held">;
}

const NUMBERS: Sketching = {
  // A numbered line stops at its last number, so that one is put where no line can reach it.
  farEnd: () => [[OFF_BOARD, 2]],
  resume: (lines) => (lines.some((line) => line.length > 1) ? { lines, held: null } : null),
  begin: (_, node) => ({ lines: [[node]], held: null }),
};

const PAIRS: Sketching = {
  farEnd: (line, nth, held) => (held ? [] : [[endOf(line), nth]]),
  // A pair's line grows from either end.
  resume(drawn, nodes) {
    const lines = drawn.map((line) =>
      nodes.includes(line[0] ?? OFF_BOARD) ? line.toReversed() : line,
    );
    const held =
      lines.find((line) => nodes.includes(endOf(line))) ??
      nodes.flatMap((node) => lines.filter((line) => line.includes(node)))[0];
    return held ? { lines, held } : null;
  },
  begin: (lines, node) => ({ lines, held: [node] }),
};

const sketchingOf = byLines(NUMBERS, PAIRS);

/** The pen needs clues, so the lines' own ends stand in. The line in hand has no far end yet. */
export function sketchBoard(draft: Draft, held: Line | null): Board {
  const board = boardOf(draft);
  const isHeld = (line: Line): boolean => line[0] === held?.[0];
  const lines = held && !draft.lines.some(isHeld) ? [...draft.lines, held] : draft.lines;
  const clues = lines.flatMap((line, index): [Node, number][] => [
    [line[0] ?? OFF_BOARD, index + 1],
    ...sketchingOf(board).farEnd(line, index + 1, isHeld(line)),
  ]);
  return { ...board, clues: new Map(clues) };
}

function penOf(draft: Draft, held: Line | null): Pen {
  return { lines: draft.lines, held, moves: 0, unchargedMoves: 0 };
}

/** Go on with the line in hand, by one of the pen's own moves. */
export function drawOn(
  draft: Draft,
  held: Line | null,
  move: (board: Board, pen: Pen) => Outcome,
): Outcome {
  return move(sketchBoard(draft, held), penOf(draft, held));
}

/** Take up the line on a square, or begin one there. No line begins on a bridge. */
export function takeUp(draft: Draft, node: Node): Outcome {
  const sketching = sketchingOf(boardOf(draft));
  const resumed = sketching.resume(draft.lines, [node, ...crossings(draft, node)]);
  if (!resumed && isBridge(draft, node)) {
    return { pen: penOf(draft, null), refused: { code: "bad-start", node } };
  }
  const { lines, held } = resumed ?? sketching.begin(draft.lines, node);
  const pressed = held?.findLast((at) => crossings(draft, node).includes(at)) ?? node;
  return drawOn({ ...draft, lines }, held, (board, pen) => press(board, pen, pressed));
}

export function removeLine(draft: Draft, node: Node): Draft {
  const passes = (line: Line): boolean => crossings(draft, node).some((at) => line.includes(at));
  return { ...draft, lines: draft.lines.filter((line) => !passes(line)) };
}
