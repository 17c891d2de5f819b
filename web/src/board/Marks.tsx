import type { JSX } from "preact";
import { type Board, type Lines, type Link, type Node, squareNode } from "../play/board";
import { centre, moved } from "../play/geometry";
import { lineColour } from "./looks";
import { barsPath, crossesPath, type EdgeStop, edgePath, framePath, linesPath } from "./paths";

/** Marks on squares. */
const SQUARE_MARKS = ["look", "wrong", "dark", "light"] as const;

const crossesOf = (arm: number) => (board: Board, links: readonly Link[]) =>
  crossesPath(board, links, arm);

/** On a large board they take more of their square, to stay legible. */
const smallCrosses = (board: Board, links: readonly Link[]) =>
  crossesPath(
    board,
    links,
    Math.min(0.13, Math.max(0.07, Math.max(board.width, board.height) / 100)),
  );

/** Marks on links, from the lowest to the one on top, with what draws each. */
const LINK_MARKS = {
  /** Links that were ruled out before. */
  knownBlocked: crossesPath,
  /** Links that the reasoning rests on. */
  bold: linesPath,
  /** A link tried for the sake of argument, the links that this forces, and the ways that it shuts. */
  supposed: linesPath,
  supposedUnused: crossesOf(0.28),
  trail: linesPath,
  closed: smallCrosses,
  /** Where a line would lie alongside itself. */
  touches: barsPath,
  /** What the reasoning concludes. */
  links: linesPath,
  blocked: crossesOf(0.14),
  /** A cross that shows round a door's name. */
  shutDoors: crossesOf(0.28),
};

/** What is drawn over a board to explain something. */
export interface Marks
  extends Partial<Record<(typeof SQUARE_MARKS)[number], readonly Node[]>>,
    Partial<Record<keyof typeof LINK_MARKS, readonly Link[]>> {
  /** Squares that still need a line. */
  empty?: readonly Node[];
  /** Squares on which the memory slipped (W13). */
  slipped?: readonly Node[];
  /** Links that were settled before. */
  known?: readonly Link[];
  /** The loop or other fault that a supposition leads to. */
  trouble?: readonly Link[];
  /** The way round the space in which two pairs would cross. */
  edge?: readonly EdgeStop[];
  /** Loose ends that a reason counts, each with the clue that it leads from, if any. */
  ends?: readonly (readonly [Node, string])[];
  /** How many links each of some squares still needs. */
  needs?: readonly (readonly [Node, number])[];
  /** Names for links: a question mark, or a door's letter. */
  badges?: readonly { name: string; link: Link }[];
  answer?: Lines;
}

/** The squares that the marks are about, leaving out what was settled before. */
export function markedNodes({ known, knownBlocked, ...marks }: Marks): Node[] {
  const names = [...SQUARE_MARKS, ...Object.keys(LINK_MARKS), "trouble"] as (keyof typeof marks)[];
  return names.flatMap((name) => (marks[name] as (Node | Link)[] | undefined)?.flat() ?? []);
}

interface Props {
  board: Board;
  marks: Marks;
}

/** Drawn under the lines. */
export function SquareMarks({ board, marks }: Props): JSX.Element {
  return (
    <g class="marks">
      {SQUARE_MARKS.flatMap((name) =>
        marks[name]?.map((node) => (
          <path key={`${name}${node}`} data-mark={name} d={framePath(board, node)} />
        )),
      )}
      {!!marks.trouble?.length && <path data-mark="trouble" d={linesPath(board, marks.trouble)} />}
      {!!marks.edge?.length && <path data-mark="edge" d={edgePath(board, marks.edge)} />}
      {marks.empty?.map((node) => {
        // The way under a bridge is marked at its mouth, clear of the line on top.
        const under = squareNode(board, node) !== node;
        const [x, y] = moved(centre(board, node), "up", under ? 0.52 : 0);
        return <circle key={node} data-mark="empty" cx={x} cy={y} r={under ? 0.12 : 0.2} />;
      })}
    </g>
  );
}

/** Drawn over the lines. */
export function LinkMarks({ board, marks }: Props): JSX.Element {
  return (
    <g class="marks">
      {Object.entries(LINK_MARKS).map(([name, path]) => {
        const d = path(board, marks[name as keyof typeof LINK_MARKS] ?? []);
        const mark = name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
        return d && <path key={name} data-mark={mark} d={d} />;
      })}
      {marks.slipped?.map((node) => {
        const [x, y] = centre(board, node);
        return <circle key={node} data-mark="slip" cx={x} cy={y} r={0.44} />;
      })}
      {marks.answer?.map((line) => (
        <path
          key={line[0]}
          data-mark="answer"
          d={linesPath(board, [line])}
          style={{ stroke: lineColour(board, line) }}
        />
      ))}
    </g>
  );
}
