import "./shapesHelp.css";
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { BoardView } from "../../board/BoardView";
import { toBoard } from "../../play/board";
import type { ShapeName } from "../../play/facts";
import { fromId } from "../../play/ids";
import type { Help } from "../../session/game";

const SHAPES: [name: ShapeName, title: string, text: string, invitation: string][] = [
  [
    "holes",
    t`Holes`,
    t`A hole is not part of the board. Lines go round it, and it needs no filling.`,
    t`Try holes`,
  ],
  [
    "bridges",
    t`Bridges`,
    t`One line goes straight over a bridge and one straight under it, or the same line does both. Each crossing counts as a square.`,
    t`Try bridges`,
  ],
  [
    "warps",
    t`Warps`,
    t`Where the rim is open, a line can leave, and come in at the other end of that row or column. Drag out through the opening, then press the ringed square to carry on. That costs no move.`,
    t`Try warps`,
  ],
  [
    "hex",
    t`Hexagons`,
    t`A hexagon has six neighbours. On a keyboard, Q, W and E point upwards and A, S and D downwards, and each works as an arrow does.`,
    t`Try hexagons`,
  ],
];

/** Each shape's rule, beside a tiny solved board that can be played. */
export function ShapesHelp({ samples }: { samples: NonNullable<Help["shapes"]> }): JSX.Element {
  return (
    <>
      <h2>{t`Other shapes`}</h2>
      {SHAPES.map(([name, shape, text, invitation]) => (
        <article key={name} class="card shape-help">
          <figure>
            <BoardView
              board={toBoard(fromId(samples[name].id))}
              lines={samples[name].lines}
              label={t`${shape}, on a tiny board that is filled`}
            />
          </figure>
          <h3>{shape}</h3>
          <p>
            {text} <a href={`#/board/${samples[name].id}`}>{invitation}</a>
          </p>
        </article>
      ))}
    </>
  );
}
