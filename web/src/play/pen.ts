/** Line editing. One pen serves every game; only what a press picks up differs. */
import {
  arrival,
  type Board,
  colourOf,
  crossings,
  endOf,
  type Line,
  type Lines,
  linked,
  type Node,
  warpSide,
  warpSides,
} from "./board";
import { type Fault, stepFault } from "./check";
import { centre, offsetFrom, type Point } from "./geometry";
import { byLines, rulesOf } from "./rules";

export interface Pen {
  lines: Lines;
  /** The line in hand. A dot just pressed is held alone, and its old line stays until a step. */
  held: Line | null;
  moves: number;
  /** The pick-ups charged since the pen was made from the attempt. */
  pickUps?: number;
  /** A pick-up not yet charged, because it may turn out to be a stray tap (N3). */
  unchargedMoves: number;
  /** The lines as they were at the pick-up, which come back as the held line backs off them (N5). */
  uncut?: Lines | undefined;
}

export interface Outcome {
  pen: Pen;
  refused?: Fault;
}

/** A press on a square. On a bridge, `node` is the crossing to take if both have a line. */
export function press(board: Board, pen: Pen, node: Node): Outcome {
  return pressOf(board)(board, { ...pen, uncut: undefined }, node);
}

function pressNumbers(board: Board, pen: Pen, pressed: Node): Outcome {
  const line = pen.lines[0];
  if (!line) {
    if (board.clues.get(pressed) === 1) return { pen: lay(board, pen, [pressed]) };
    return { pen, refused: { code: "bad-start", node: pressed } };
  }
  // Beside the line's end, a bridge that the line has crossed one way is crossed the other.
  const next = arrival(board, endOf(line), pressed);
  const node = linked(board, endOf(line), next) ? next : crossingMeant(board, pen.lines, pressed);
  if (line.includes(node)) return { pen: lay(board, pen, upTo(line, node)) };
  return step(board, { ...pen, held: line }, node);
}

function pressPairs(board: Board, pen: Pen, pressed: Node): Outcome {
  const node = crossingMeant(board, pen.lines, pressed);
  const line = pen.lines.find((other) => other.includes(node));
  const cost = line && followsWarp(board, line, node) ? 0 : 1;
  if (board.clues.has(node)) return { pen: { ...pen, held: [node], unchargedMoves: cost } };
  if (!line) return { pen: { ...pen, held: null }, refused: { code: "bad-start", node } };
  return { pen: lay(board, chargePickUp({ ...pen, unchargedMoves: cost }), upTo(line, node)) };
}

/**
 * A finger has to be lifted to follow its line through a warp, or to mend a step into one, so a
 * pick-up at either side of a warp where the line ends costs nothing (S3).
 */
function followsWarp(board: Board, line: Line, node: Node): boolean {
  if (node === endOf(line)) return !board.clues.has(node) && warpSides(board, node).length > 0;
  return node === line.at(-2) && !!warpSide(board, node, endOf(line));
}

const pressOf = byLines(pressNumbers, pressPairs);

/** Of the nodes on a pressed square, a line's end comes first, and then any line. */
function crossingMeant(board: Board, lines: Lines, pressed: Node): Node {
  const nodes = [pressed, ...crossings(board, pressed)];
  return (
    nodes.find((node) => lines.some((line) => endOf(line) === node)) ??
    nodes.find((node) => lines.some((line) => line.includes(node))) ??
    pressed
  );
}

/** How far from a square's centre a press may have been meant for it. */
const NEAR_MISS = 0.9;

/** If a press on `node` would start nothing, the clue or line's end near `point` that would. */
export function startNear(board: Board, pen: Pen, node: Node, point: Point): Node | undefined {
  if (press(board, pen, node).refused?.code !== "bad-start") return undefined;
  const away = (start: Node): number => Math.hypot(...offsetFrom(centre(board, start), point));
  return [...board.clues.keys(), ...pen.lines.map(endOf)]
    .filter((start) => away(start) < NEAR_MISS && !press(board, pen, start).refused)
    .sort((a, b) => away(a) - away(b))[0];
}

export function chargePickUp(pen: Pen): Pen {
  const { moves, pickUps = 0, unchargedMoves: cost } = pen;
  return { ...pen, moves: moves + cost, pickUps: pickUps + cost, unchargedMoves: 0 };
}

/** Move the held line's end by one square, onwards or back. */
export function step(board: Board, pen: Pen, to: Node): Outcome {
  const { held } = pen;
  if (!held) return { pen };
  const node = arrival(board, endOf(held), to);
  if (node === held.at(-2)) return { pen: takeBack(board, pen) };
  const code = stepFault(board, held, node);
  if (code) return { pen, refused: { code, node } };
  return { pen: lay(board, chargePickUp({ ...pen, moves: pen.moves + 1 }), [...held, node]) };
}

export function takeBack(board: Board, pen: Pen): Pen {
  if (!pen.held) return pen;
  if (pen.held.length > 1) return lay(board, pen, pen.held.slice(0, -1));
  // A lone clue is rubbed out if it counts as a line. A dot just pressed stays in hand.
  return rulesOf(board).shortest > 1 ? pen : { ...pen, lines: [], held: null };
}

/** Put `held` on the board in place of its colour's line, cutting any line under it (N5). */
function lay(board: Board, pen: Pen, held: Line): Pen {
  const { uncut = pen.lines } = pen;
  const taken = new Set(held);
  const others = uncut
    .filter((line) => colourOf(board, line) !== colourOf(board, held))
    .map((line) => {
      const cut = line.findIndex((node) => taken.has(node));
      return cut < 0 ? line : line.slice(0, cut);
    });
  const lines = [...others, held]
    .filter((line) => line.length >= rulesOf(board).shortest)
    .sort((a, b) => colourOf(board, a) - colourOf(board, b));
  return { ...pen, lines, held, uncut };
}

function upTo(line: Line, node: Node): Line {
  return line.slice(0, line.indexOf(node) + 1);
}

export function sameLines(a: Lines, b: Lines): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** How many squares `after` puts on a line that did not hold them `before` (N7). */
export function squaresPut(board: Board, before: Lines, after: Lines): number {
  return after.flatMap((line) => {
    const old = before.find((other) => colourOf(board, other) === colourOf(board, line));
    return line.filter((node) => !old?.includes(node));
  }).length;
}
