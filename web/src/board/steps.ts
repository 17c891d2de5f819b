/** A step of the engine's reasoning, and how it is drawn. */
import { type Cell, type Grid, type Link, toLink, toSquare } from "../play/board";
import type { Marks } from "./Marks";

export type CellLink = readonly [Cell, Cell];

export interface Step {
  technique: string;
  text: string;
  squares: Cell[];
  links: CellLink[];
  blocked: CellLink[];
  supposed: CellLink | null;
  trail: CellLink[];
}

/** What was settled before the step. */
export interface Settled {
  links: readonly CellLink[];
  blocked: readonly CellLink[];
}

export function stepMarks(grid: Grid, step: Step, before: readonly Settled[]): Marks {
  const links = (list: readonly CellLink[]): Link[] => list.map((link) => toLink(grid, link));
  return {
    look: step.squares.map((cell) => toSquare(grid, cell)),
    known: links(before.flatMap((settled) => settled.links)),
    knownBlocked: links(before.flatMap((settled) => settled.blocked)),
    links: links(step.links),
    blocked: links(step.blocked),
    supposed: links(step.supposed ? [step.supposed, ...step.trail] : []),
  };
}
