import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  type Board,
  clueLabel,
  colourOf,
  type Line,
  type Lines,
  type Square,
  sizeLabel,
  toCell,
} from "../play/board";
import { isFinished } from "../play/check";
import { describe, type Face } from "./describe";
import { Ink, type Lean } from "./Ink";
import { LinkMarks, type Marks, SquareMarks } from "./Marks";
import { followPointer, fromScreenReader, type PointerListener } from "./pointer";
import { gridPath, pairColour, squaresPath, wallsPath } from "./shapes";

export interface BoardInput extends PointerListener {
  /** A square's button was pressed without a pointer, as by a screen reader. */
  activate(square: Square): void;
  focused(square: Square): void;
}

interface Props {
  board: Board;
  lines?: Lines;
  held?: Line | null;
  lean?: Lean;
  marks?: Marks;
  face?: (square: Square) => Face;
  letters?: boolean;
  /** Makes the squares buttons. Without it the board is a picture, which `label` describes. */
  input?: BoardInput;
  label?: string;
  /** The board's one tab stop. */
  cursor?: Square;
  state?: string;
  /** A square to flash. A new `key` flashes it again. */
  cue?: { square: Square; key: number } | null;
  children?: ComponentChildren;
}

/** The one board component. It is told what to show, and knows no rules. */
export function BoardView(props: Props): JSX.Element {
  const { board, lines = [], marks = {}, letters = true, input, cursor = 0, cue } = props;
  const { width, height } = board;
  const squares = useRef<HTMLDivElement>(null);
  const assisted = useRef(false);

  useLayoutEffect(() => {
    if (input && squares.current) return followPointer(squares.current, { width, height }, input);
  }, [input, width, height]);

  useLayoutEffect(() => {
    if (squares.current?.contains(document.activeElement)) focusBoard();
  }, [cursor]);

  const content = (square: Square, face: Face): ComponentChildren => {
    const clue = board.clues.get(square);
    if (!clue || face === "hidden") return null;
    if (face === "stone") return <span class="stone" />;
    const label = clueLabel(board, clue);
    return (
      <span
        class={board.paired ? "dot" : "number"}
        data-end={
          (!board.paired && square === lines[0]?.at(-1) && lines[0].length < board.size) ||
          undefined
        }
        data-long={label.length > 2 || undefined}
        data-held={
          (board.paired && props.held && colourOf(board, props.held) === clue) || undefined
        }
        style={{
          "--order": clue / board.clues.size,
          ...(board.paired && { background: pairColour(clue) }),
        }}
      >
        {(letters || !board.paired) && label}
      </span>
    );
  };

  const cell = (square: Square): JSX.Element => {
    const face = props.face?.(square) ?? "shown";
    if (!input) return <div class="square">{content(square, face)}</div>;
    return (
      // biome-ignore lint/a11y/useSemanticElements: a table cannot be laid over the drawing
      <div role="gridcell" tabIndex={undefined}>
        <button
          type="button"
          class="square"
          data-cell={toCell(board, square).join()}
          tabIndex={square === cursor ? 0 : -1}
          aria-label={describe(board, lines, square, face)}
          onPointerDown={(event) => (assisted.current = fromScreenReader(event))}
          onFocus={() => input.focused(square)}
          onClick={(event) => (event.detail === 0 || assisted.current) && input.activate(square)}
        >
          {content(square, face)}
          {cue?.square === square && <span key={cue.key} class="cue" />}
        </button>
      </div>
    );
  };

  const role = input
    ? { role: "grid" as const, "aria-label": props.label ?? `Board, ${sizeLabel(board)}` }
    : props.label
      ? { role: "img" as const, "aria-label": props.label }
      : { "aria-hidden": true };

  return (
    <div
      class={`board ${board.game}`}
      data-board={input && board.id}
      data-state={props.state}
      style={{ "--columns": width, "--rows": height }}
    >
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {lines.map((line) => (
          <path
            key={line[0]}
            class={isFinished(board, line) ? "tint finished" : "tint"}
            d={squaresPath(board, line)}
            style={board.paired ? { fill: pairColour(colourOf(board, line)) } : {}}
          />
        ))}
        <path class="grid" d={gridPath(board)} />
        <SquareMarks board={board} marks={marks} />
        <Ink board={board} lines={lines} held={props.held} lean={props.lean} letters={letters} />
        <LinkMarks board={board} marks={marks} />
        <path class="walls" d={wallsPath(board, board.walls)} />
      </svg>
      <div class="squares" ref={squares} {...role}>
        {Array.from({ length: height }, (_, row) => (
          <div key={row} role={input && "row"}>
            {Array.from({ length: width }, (_, column) => cell(row * width + column))}
          </div>
        ))}
      </div>
      {props.children}
    </div>
  );
}

export function focusBoard(): void {
  const stop = document.querySelector<HTMLElement>('[data-cell][tabindex="0"]');
  stop?.focus({ preventScroll: true });
}
