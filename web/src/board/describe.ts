/** What a screen reader says of a square. */
import { t } from "@lingui/core/macro";
import { listed } from "../language/lists";
import {
  type Board,
  colourOf,
  crossings,
  type Direction,
  hasNode,
  isBridge,
  type Line,
  type Lines,
  type Link,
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

const DIRECTION_NAMES: Record<Direction, string> = {
  up: t({ message: "up", context: "direction of a line" }),
  right: t({ message: "right", context: "direction of a line" }),
  down: t({ message: "down", context: "direction of a line" }),
  left: t({ message: "left", context: "direction of a line" }),
  "up-left": t({ message: "up-left", context: "direction of a line" }),
  "up-right": t({ message: "up-right", context: "direction of a line" }),
  "down-left": t({ message: "down-left", context: "direction of a line" }),
  "down-right": t({ message: "down-right", context: "direction of a line" }),
};

const SIDE_NAMES: Record<Direction, string> = {
  up: t({ message: "above", context: "side of a square" }),
  right: t({ message: "right", context: "side of a square" }),
  down: t({ message: "below", context: "side of a square" }),
  left: t({ message: "left", context: "side of a square" }),
  "up-left": t({ message: "above left", context: "side of a square" }),
  "up-right": t({ message: "above right", context: "side of a square" }),
  "down-left": t({ message: "below left", context: "side of a square" }),
  "down-right": t({ message: "below right", context: "side of a square" }),
};

export function squareName(square: Square): string {
  const [row, column] = [square[0] + 1, square[1] + 1];
  return t`Row ${row}, column ${column}`;
}

export function place(board: Board, node: Node): string {
  return squareName(toSquare(board, node));
}

/** A square's name as it stands inside a sentence. */
export function placeInSentence(board: Board, node: Node): string {
  const square = toSquare(board, node);
  const [row, column] = [square[0] + 1, square[1] + 1];
  return t`row ${row}, column ${column}`;
}

function directionsAt(board: Board, line: Line, index: number): string {
  const [node = OFF_BOARD, joined] = [line[index], [line[index - 1], line[index + 1]]];
  const ways = sidesOf(board).filter((way) => joined.includes(towards(board, node, way)));
  return listed(ways.map((way) => DIRECTION_NAMES[way]));
}

/** A drag changes one line at a time, so the words for the others are kept. */
const LINE_WORDS = new WeakMap<Line, { board: Board; words: [Node, string][] }>();

function lineWords(board: Board, line: Line): [Node, string][] {
  const known = LINE_WORDS.get(line);
  if (known?.board === board) return known.words;
  // A line drawn in the editor may start on no clue.
  const letter = clueLabel(board, colourOf(board, line) || 1);
  const words = line.map((node, index): [Node, string] => [
    node,
    lookOf(board).lineWords(letter, directionsAt(board, line, index), index === line.length - 1),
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
  const [upperLine, lowerLine] = crossings(board, square).map((node) => through.get(node));
  return upperLine && lowerLine
    ? t`${upperLine} over ${lowerLine}`
    : (upperLine ?? lowerLine ?? "");
}

/** What the marks and notes say of each square that has any, to follow its description. */
export function remarksOn(board: Board, marks: Marks, notes: Notes): Map<Node, string> {
  const remarks = new Map<Node, string>();
  const add = (node: Node, remark: string): void => {
    const square = squareNode(board, node);
    remarks.set(square, `${remarks.get(square) ?? ""}, ${remark}`);
  };
  for (const [nodes, remark] of [
    [marks.look, t`look here`],
    [marks.wrong, t`first mistake`],
    [marks.slipped, t`slip`],
    [marks.empty, t`left out`],
  ] as const) {
    for (const node of nodes ?? []) add(node, remark);
  }
  for (const [links, remark] of [
    [notes.links, (direction: string) => t`pencilled link ${direction}`],
    [notes.crosses, (direction: string) => t`crossed out ${direction}`],
  ] as const) {
    for (const [from, to] of links.flatMap(([a, b]): Link[] => [
      [a, b],
      [b, a],
    ])) {
      const side = sideTowards(board, from, to);
      if (side) add(from, remark(DIRECTION_NAMES[side]));
    }
  }
  for (const line of marks.answer ?? []) {
    for (const [index, node] of line.entries()) {
      const directions = directionsAt(board, line, index);
      add(node, t`solution going ${directions}`);
    }
  }
  return remarks;
}

export function describeOn(board: Board, lines: Lines, node: Node): string {
  return describe(board, node, "shown", passingWords(board, node, passages(board, lines)));
}

export function describeHole(square: Square): string {
  return `${squareName(square)}, ${t`hole`}`;
}

/** A list of facts, each of which stands alone. */
export function describe(board: Board, node: Node, face: Face, passing: string): string {
  if (!hasNode(board, node)) return describeHole(toSquare(board, node));
  const clue = face !== "hidden" && board.clues.get(node);
  const walls = sidesOf(board).filter((side) => walled(board, node, towards(board, node, side)));
  const sides = listed(walls.map((side) => SIDE_NAMES[side]));
  return [
    place(board, node),
    isBridge(board, node) && t`bridge`,
    clue && (face === "stone" ? t`stone` : lookOf(board).clueWords(clueLabel(board, clue))),
    clue && face === "pictured" && pegName(clue),
    passing || (!clue && t({ message: "empty", context: "a square" })),
    sides && t`wall ${sides}`,
    ...warpSides(board, node).map((way) => {
      const [side, square] = [SIDE_NAMES[way], placeInSentence(board, towards(board, node, way))];
      return t`warp ${side} to ${square}`;
    }),
  ]
    .filter(Boolean)
    .join(", ");
}
