/** What a screen reader says of a square. */
import {
  type Board,
  colourOf,
  crossings,
  type Direction,
  hasNode,
  isBridge,
  type Line,
  type Lines,
  type Node,
  OFF_BOARD,
  type Square,
  sidesOf,
  sideTowards,
  squareNode,
  toSquare,
  towards,
  walled,
  warpSides,
} from "../play/board";
import type { Notes } from "../play/notes";
import { clueLabel } from "../play/rules";
import { lookOf } from "./looks";
import type { Marks } from "./Marks";
import { pegName } from "./Peg";

/** How a clue appears. A hidden one must read exactly like an empty square (W3). */
export type Face = "shown" | "pictured" | "stone" | "hidden";

export const sideName = (side: Direction): string =>
  side.replace("up", "above").replace("down", "below").replace("-", " ");

export function squareName([row, column]: Square): string {
  return `Row ${row + 1}, column ${column + 1}`;
}

export function place(board: Board, node: Node): string {
  return squareName(toSquare(board, node));
}

function going(board: Board, line: Line, index: number): string {
  const [node = OFF_BOARD, joined] = [line[index], [line[index - 1], line[index + 1]]];
  const ways = sidesOf(board).filter((way) => joined.includes(towards(board, node, way)));
  return ways.length ? ` going ${ways.join(" and ")}` : "";
}

/** A drag changes one line at a time, so the words for the others are kept. */
const LINE_WORDS = new WeakMap<Line, { board: Board; words: [Node, string][] }>();

function lineWords(board: Board, line: Line): [Node, string][] {
  const known = LINE_WORDS.get(line);
  if (known?.board === board) return known.words;
  // A line drawn in the editor may start on no clue.
  const name = lookOf(board).lineName(board, colourOf(board, line) || 1);
  const words = line.map((node, index): [Node, string] => [
    node,
    `${index === line.length - 1 ? "end of " : ""}${name}${going(board, line, index)}`,
  ]);
  LINE_WORDS.set(line, { board, words });
  return words;
}

/** How a line passes through each node that has one. */
export function passages(board: Board, lines: Lines): Map<Node, string> {
  return new Map(lines.flatMap((line) => lineWords(board, line)));
}

/** The lines on a square, in words. It is empty where there are none. */
export function passingWords(board: Board, square: Node, through: Map<Node, string>): string {
  const words = crossings(board, square).map((node) => through.get(node));
  return words.filter(Boolean).join(" over ");
}

/** What the marks and notes say of each square that has any, to follow its description. */
export function remarksOn(board: Board, marks: Marks, notes: Notes): Map<Node, string> {
  const remarks = new Map<Node, string>();
  const add = (node: Node, remark: string): void => {
    const square = squareNode(board, node);
    remarks.set(square, `${remarks.get(square) ?? ""}, ${remark}`);
  };
  for (const [nodes, remark] of [
    [marks.look, "look here"],
    [marks.wrong, "first mistake"],
    [marks.slipped, "slip"],
    [marks.empty, "left out"],
  ] as const) {
    for (const node of nodes ?? []) add(node, remark);
  }
  for (const [links, remark] of [
    [notes.links, "pencilled link"],
    [notes.crosses, "crossed out"],
  ] as const) {
    for (const [a, b] of links) {
      add(a, `${remark} ${sideTowards(board, a, b)}`);
      add(b, `${remark} ${sideTowards(board, b, a)}`);
    }
  }
  for (const line of marks.answer ?? []) {
    for (const [index, node] of line.entries()) add(node, `solution${going(board, line, index)}`);
  }
  return remarks;
}

export function describeOn(board: Board, lines: Lines, node: Node): string {
  return describe(board, node, "shown", passingWords(board, node, passages(board, lines)));
}

export function describe(board: Board, node: Node, face: Face, passing: string): string {
  if (!hasNode(board, node)) return `${place(board, node)}, hole`;
  const clue = face !== "hidden" && board.clues.get(node);
  const walls = sidesOf(board).filter((side) => walled(board, node, towards(board, node, side)));
  return [
    place(board, node),
    isBridge(board, node) && "bridge",
    clue && (face === "stone" ? "stone" : `${lookOf(board).clue} ${clueLabel(board, clue)}`),
    clue && face === "pictured" && pegName(clue),
    passing || (!clue && "empty"),
    walls.length && `wall ${walls.map(sideName).join(" and ")}`,
    ...warpSides(board, node).map(
      (side) =>
        `warp ${sideName(side)} to ${place(board, towards(board, node, side)).toLowerCase()}`,
    ),
  ]
    .filter(Boolean)
    .join(", ");
}
