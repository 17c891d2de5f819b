/** How each of the two ways of drawing a line looks, and what it is called. */
import { t } from "@lingui/core/macro";
import { type Board, colourOf, type Line, type Lines, type Node } from "../play/board";
import { byLines } from "../play/rules";
import { type Paint, paint } from "./palette";

export interface LineLook {
  /** A clue's class. */
  clue: "number" | "dot";
  /** A line has its pair's own colour, and letters on its clues are a matter of choice. */
  paint(board: Board, value: number): Paint | undefined;
  /** What a screen reader says of a clue. */
  clueWords(label: string): string;
  /** What it says of a line on a square. `directions` is empty if the line has only that square. */
  lineWords(letter: string, directions: string, ends: boolean): string;
  /** Whether a clue stands out: a dot whose colour is in hand, or a number that the line ends on. */
  isActive(board: Board, node: Node, lines: Lines, held: Line | null): boolean;
}

const NUMBERS: LineLook = {
  clue: "number",
  paint: () => undefined,
  clueWords: (number) => t`number ${number}`,
  lineWords: (_, directions, ends) => {
    if (!ends) return t`line going ${directions}`;
    return directions ? t`end of line going ${directions}` : t`end of line`;
  },
  isActive: (board, node, [line = []]) => line.length < board.size && line.at(-1) === node,
};

const PAIRS: LineLook = {
  clue: "dot",
  paint: (board, value) => paint(board.colours?.[value] ?? value),
  clueWords: (letter) => t`dot ${letter}`,
  lineWords: (letter, directions, ends) => {
    if (!ends) return t`line ${letter} going ${directions}`;
    return directions ? t`end of line ${letter} going ${directions}` : t`end of line ${letter}`;
  },
  isActive: (board, node, _, held) => !!held && board.clues.get(node) === colourOf(board, held),
};

export const lookOf = byLines(NUMBERS, PAIRS);

/** A line's own colour, or nothing where the stylesheet's gradient runs along it. */
export function lineColour(board: Board, line: Line): string | undefined {
  return lookOf(board).paint(board, colourOf(board, line))?.fill;
}
