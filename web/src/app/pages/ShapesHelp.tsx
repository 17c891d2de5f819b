import "./shapesHelp.css";
import type { JSX } from "preact";
import { BoardView } from "../../board/BoardView";
import { toBoard } from "../../play/board";
import type { ShapeName } from "../../play/facts";
import { fromId } from "../../play/ids";
import type { Help } from "../../session/game";

const SHAPES: [name: ShapeName, title: string, text: string][] = [
  [
    "holes",
    "Holes",
    "A hole is not part of the board. Lines go round it, and it needs no filling.",
  ],
  [
    "bridges",
    "Bridges",
    "One line goes straight over a bridge and one straight under it, or the same line does both. Each crossing counts as a square.",
  ],
  [
    "warps",
    "Warps",
    "Where the rim is open, a line can leave, and come in at the other end of that row or column. Drag out through the opening, then press the ringed square to carry on. That costs no move.",
  ],
  [
    "hex",
    "Hexagons",
    "A hexagon has six neighbours. On a keyboard, Q, W and E point upwards and A, S and D downwards, and each works as an arrow does.",
  ],
];

/** Each shape's rule, beside a tiny solved board that can be played. */
export function ShapesHelp({ samples }: { samples: NonNullable<Help["shapes"]> }): JSX.Element {
  return (
    <>
      <h2>Other shapes</h2>
      {SHAPES.map(([name, title, text]) => (
        <article key={name} class="card shape-help">
          <figure>
            <BoardView
              board={toBoard(fromId(samples[name].id))}
              lines={samples[name].lines}
              label={`${title}, on a tiny board that is filled`}
            />
          </figure>
          <h3>{title}</h3>
          <p>
            {text} <a href={`#/board/${samples[name].id}`}>Try {title.toLowerCase()}</a>
          </p>
        </article>
      ))}
    </>
  );
}
