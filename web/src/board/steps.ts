/** A step of the engine's reasoning, and how it is drawn. */
import {
  type Grid,
  type Link,
  type Node,
  type Square,
  type SquareLink,
  toLink,
  toNode,
} from "../play/board";
import type { Step, Wording } from "../play/reasoning";
import type { Marks } from "./Marks";

/** What was settled before the step. */
export interface Settled {
  links: readonly SquareLink[];
  blocked: readonly SquareLink[];
}

/** One picture of a reason, with its words. */
export interface Picture extends Wording {
  aside?: string | null;
  marks: Marks;
}

/** A long supposition has several. The crosses of the earlier ones stay, faintly, unless under bars. */
export function stepPictures(grid: Grid, step: Step, before: readonly Settled[]): Picture[] {
  const parts = step.parts.length ? step.parts : [step];
  return parts.map((part, index) => {
    const barred = part.touches.map(String);
    const blocked = parts
      .slice(0, index)
      .flatMap((earlier) => earlier.blocked)
      .filter((link) => !barred.includes(String(link)));
    const { caption, text, aside } = part;
    const marks = stepMarks(grid, part, [...before, { links: [], blocked }]);
    return { caption, text, aside, marks };
  });
}

export function stepMarks(grid: Grid, step: Step, before: readonly Settled[]): Marks {
  const links = (list: readonly SquareLink[]): Link[] => list.map((link) => toLink(grid, link));
  const nodes = (list: readonly Square[]): Node[] => list.map((square) => toNode(grid, square));
  const { supposed, trouble, space, parity } = step;
  return {
    look: nodes(space?.squares ?? []),
    edge: space?.edge.map(([square, side]) => [toNode(grid, square), side]) ?? [],
    [trouble ? "wrong" : "look"]: parity ? [] : nodes(step.squares),
    known: links(before.flatMap((settled) => settled.links)),
    knownBlocked: links(before.flatMap((settled) => settled.blocked)),
    bold: links(step.known),
    // What a supposition proves is the very link that carries its question mark.
    links: links(supposed ? [] : step.links),
    blocked: links(trouble ? [] : step.blocked),
    shutDoors: links(step.doors.flatMap(({ link, used }) => (used ? [] : [link]))),
    supposed: links(supposed && step.supposedTaken ? [supposed] : []),
    supposedUnused: links(supposed && !step.supposedTaken ? [supposed] : []),
    trail: links(step.trail),
    closed: links(step.closed.map(({ link }) => link)),
    trouble: links(trouble?.links ?? []),
    touches: links(step.touches),
    badges: [...(supposed ? [{ name: "?", link: supposed }] : []), ...step.doors].map(
      ({ name, link }) => ({ name, link: toLink(grid, link) }),
    ),
    ends: step.ends.map(({ square, label }) => [toNode(grid, square), label ?? ""]),
    dark: nodes(parity?.dark ?? []),
    light: nodes(parity?.light ?? []),
    needs: parity?.needs.map(([square, count]) => [toNode(grid, square), count]) ?? [],
  };
}
