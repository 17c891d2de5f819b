import { t } from "@lingui/core/macro";
import type { ReadonlySignal } from "@preact/signals";
import { Shrink } from "lucide-preact";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import {
  type Board,
  type Grid,
  isShaped,
  type Line,
  type Lines,
  type Node,
  OFF_BOARD,
  sizeLabel,
  squareNode,
  toNode,
} from "../play/board";
import { NO_NOTES, type Notes } from "../play/notes";
import { type Face, passages, passingWords, remarksOn } from "./describe";
import { Ink, type LiveStroke, Tint } from "./Ink";
import { LabelMarks } from "./LabelMarks";
import { lookOf } from "./looks";
import { LinkMarks, type Marks, markedNodes, SquareMarks } from "./Marks";
import { Crosses, PencilledLinks } from "./NoteMarks";
import { frameStyle, viewBox } from "./paths";
import { followPointer } from "./pointer";
import { type BoardInput, HoleView, SquareView } from "./SquareView";
import { Bridges, GridLines, Outline, Walls, Warps } from "./Surface";
import { Zoom } from "./zoom";

interface Props {
  board: Board;
  lines?: Lines;
  held?: Line | null;
  live?: ReadonlySignal<LiveStroke>;
  notes?: Notes;
  marks?: Marks;
  face?: (node: Node) => Face;
  letters?: boolean;
  /** Makes the squares buttons. Without it the board is a picture, which `label` describes. */
  input?: BoardInput;
  label?: string;
  /** Even as a picture it is the page's board, and carries its id and squares for programs. */
  named?: boolean;
  /** The board's one tab stop. */
  cursor?: Node;
  /** The squares that can be pressed, where the editor's tool reaches holes too. */
  reach?: Grid;
  state?: string;
  /** A square to flash. A new `key` flashes it again. */
  cue?: { node: Node; key: number } | null;
  /** Flash it faintly. */
  gentle?: boolean;
  /** Drawn on the board, and zoomed with it. */
  children?: ComponentChildren;
  /** Laid over the board's whole place. */
  cover?: ComponentChildren;
}

/** The one board component. It is told what to show, and knows no rules. */
export function BoardView(props: Props): JSX.Element {
  const { board, input } = props;
  const [place, view] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const zoom = useZoom(props, place, view);
  return (
    <div
      ref={place}
      class={`board ${board.game}`}
      data-board={input || props.named ? board.id : undefined}
      data-state={props.state}
      data-clues={lookOf(board).clue}
      data-shaped={isShaped(board) ? (board.grid ?? "") : undefined}
      data-gentle={props.gentle || undefined}
      style={frameStyle(board)}
    >
      <div class="view" ref={view}>
        <Drawing {...props} />
        <Squares {...props} zoom={zoom} />
        {props.marks && <LabelMarks board={board} marks={props.marks} />}
        {props.children}
      </div>
      {zoom?.zoomed.value && (
        <button
          type="button"
          class="whole-board"
          aria-label={t`Whole board`}
          onClick={() => {
            zoom.reset();
            focusBoard();
          }}
        >
          <Shrink aria-hidden="true" />
        </button>
      )}
      {props.cover}
    </div>
  );
}

/** A board that takes input can be zoomed. Its view follows the cursor and a hint's marks (A16). */
function useZoom(
  { board, input, cursor = 0, marks = {}, state }: Props,
  place: RefObject<HTMLElement | null>,
  view: RefObject<HTMLElement | null>,
): Zoom | undefined {
  const latest = useRef(board);
  latest.current = board;
  const zoom = useMemo(() => input && new Zoom(() => latest.current), [!input]);
  useLayoutEffect(() => {
    if (place.current && view.current) return zoom?.attach(place.current, view.current);
  }, [zoom]);
  // A preview, a solution and a solve are each to be seen whole.
  useLayoutEffect(() => {
    if (state !== "paused" && state !== "playing") zoom?.reset();
  }, [state, board.width, board.height]);
  const marked = zoom ? markedNodes(marks) : [];
  useLayoutEffect(() => zoom?.show([cursor]), [cursor]);
  useLayoutEffect(() => zoom?.show(marked), [String(marked)]);
  return zoom;
}

function Drawing(props: Props): JSX.Element {
  const { board, lines = [], notes = NO_NOTES, marks = {}, letters = true, held, live } = props;
  const [outline, shaped] = [useId(), isShaped(board)];
  return (
    <svg viewBox={viewBox(board)} aria-hidden="true">
      {shaped && <Outline grid={board} id={outline} />}
      <g clip-path={shaped ? `url(#${outline}-clip)` : undefined}>
        {lines.map((line) => (
          <Tint key={line[0]} board={board} line={line} />
        ))}
      </g>
      <GridLines grid={board} />
      {shaped && <use class="rim" href={`#${outline}`} />}
      <Warps grid={board} />
      <Ink board={board} lines={lines} held={held} live={live} letters={letters}>
        <Bridges grid={board} />
        <SquareMarks board={board} marks={marks} />
        <PencilledLinks board={board} lines={lines} noted={notes.links} known={marks.known ?? []} />
      </Ink>
      <Crosses board={board} noted={notes.crosses} />
      <LinkMarks board={board} marks={marks} />
      <Walls board={board} />
    </svg>
  );
}

function Squares(props: Props & { zoom: Zoom | undefined }): JSX.Element {
  const { board, lines = [], marks = {}, letters = true, held = null, input, cue } = props;
  const reach = props.reach ?? board;
  const element = useRef<HTMLDivElement>(null);
  const cursor = squareNode(board, props.cursor ?? 0);
  // The editor changes its board in mid-drag, which must not end the drag.
  const latest = useRef(reach);
  latest.current = reach;

  useLayoutEffect(() => {
    if (input && props.zoom && element.current)
      return followPointer(element.current, () => latest.current, input, props.zoom);
  }, [input]);

  useLayoutEffect(() => {
    if (element.current?.contains(document.activeElement)) focusBoard();
  }, [cursor]);

  const through = passages(board, input ? lines : []);
  const remarks = remarksOn(board, marks, props.notes ?? NO_NOTES);
  const square = (row: number, column: number): JSX.Element => {
    const node = toNode(reach, [row, column]);
    if (node === OFF_BOARD) return <HoleView {...{ board, row, column }} spoken={!!input} />;
    return (
      <SquareView
        board={board}
        node={node}
        face={props.face?.(node) ?? "shown"}
        letters={letters}
        active={board.clues.has(node) && lookOf(board).isActive(board, node, lines, held)}
        input={input}
        named={!!props.named}
        passing={passingWords(board, node, through)}
        note={remarks.get(node)}
        tabStop={node === cursor}
        cue={cue && squareNode(board, cue.node) === node ? cue.key : undefined}
      />
    );
  };

  const size = sizeLabel(board);
  const role = input
    ? { role: "grid" as const, "aria-label": props.label ?? t`Board, ${size}` }
    : props.label
      ? { role: "img" as const, "aria-label": props.label }
      : { "aria-hidden": true };

  return (
    <div class="squares" ref={element} {...role}>
      {Array.from({ length: board.height }, (_, row) => (
        <div key={row} role={input && "row"}>
          {Array.from({ length: board.width }, (_, column) => square(row, column))}
        </div>
      ))}
    </div>
  );
}

export function focusBoard(): void {
  const stop = document.querySelector<HTMLElement>('.square[tabindex="0"]');
  stop?.focus({ preventScroll: true });
}
