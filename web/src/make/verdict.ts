/** What the engine says of the board, and the answers that the setter may choose between. */
import type { Solved } from "../engine/operations";
import { type Board, type Lines, type Link, type SquareLines, toLines } from "../play/board";
import { isSolved } from "../play/check";

export interface Verdict extends Solved {
  id: string;
  grade?: string | null;
  /** The bound on the search that gave it. */
  steps: number;
}

function linksOf(lines: Lines): Link[] {
  return lines.flatMap((line) =>
    line.slice(1).map((node, index): Link => {
      const before = line[index] ?? node;
      return before < node ? [before, node] : [node, before];
    }),
  );
}

/** The links of `lines` that `others` do not use. */
export function ownLinks(lines: Lines, others: Lines): Link[] {
  const theirs = new Set(linksOf(others).map(String));
  return linksOf(lines).filter((link) => !theirs.has(String(link)));
}

/** Up to two answers. One that the setter drew comes first, for as long as it solves the board. */
export function answersOf(board: Board, drawn: Lines, solutions: SquareLines[]): Lines[] {
  const found = solutions.map((solution) => toLines(board, solution));
  if (!isSolved(board, drawn)) return found;
  return [drawn, ...found.filter((other) => ownLinks(other, drawn).length)].slice(0, 2);
}
