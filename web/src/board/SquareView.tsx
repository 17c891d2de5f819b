import type { JSX } from "preact";
import { type Board, type Grid, hasNode, type Node, type Square, toSquare } from "../play/board";
import { pitch, squareCentre } from "../play/geometry";
import { clueLabel } from "../play/rules";
import { describe, describeHole, type Face } from "./describe";
import { lookOf } from "./looks";
import { Peg } from "./Peg";
import { frameOf } from "./paths";
import { fromScreenReader, type PointerListener } from "./pointer";
import { Still } from "./Still";

export interface BoardInput extends PointerListener {
  /** A square's button was pressed without a pointer, as by a screen reader. */
  activate(node: Node): void;
  focused(node: Node): void;
}

interface Props {
  board: Board;
  node: Node;
  face: Face;
  letters: boolean;
  /** Its clue stands out. */
  active: boolean;
  input: BoardInput | undefined;
  named: boolean;
  /** The lines on it, and what the marks on it mean, for a screen reader. */
  passing: string;
  note: string | undefined;
  tabStop: boolean;
  /** A new number flashes the square again. */
  cue: number | undefined;
}

/** A square's box within its row. Those of hexagons fit together like bricks. */
function boxOf(grid: Grid, square: Square): Record<string, string> {
  const [{ margin, width }, [x, y]] = [frameOf(grid), squareCentre(grid, square)];
  const share = (length: number): string => `${(100 * length) / width}%`;
  return {
    margin: `${share(y - 0.5 - square[0] + margin)} 0 0 ${share(x - pitch(grid) / 2 + margin)}`,
    width: share(pitch(grid)),
  };
}

export class SquareView extends Still<Props> {
  private assisted = false;

  render(): JSX.Element {
    const { board, node, face, input, passing, note, tabStop, cue } = this.props;
    const box = boxOf(board, toSquare(board, node));
    if (!input) {
      return (
        <div
          class="square"
          style={box}
          data-cell={this.props.named ? toSquare(board, node).join() : undefined}
        >
          {this.clue()}
        </div>
      );
    }
    return (
      // biome-ignore lint/a11y/useSemanticElements: a table cannot be laid over the drawing
      <div role="gridcell" tabIndex={undefined} style={box}>
        <button
          type="button"
          class={hasNode(board, node) ? "square" : "square hole"}
          data-cell={hasNode(board, node) ? toSquare(board, node).join() : undefined}
          tabIndex={tabStop ? 0 : -1}
          aria-label={describe(board, node, face, passing) + (note ?? "")}
          onPointerDown={(event) => (this.assisted = fromScreenReader(event))}
          onFocus={() => input.focused(node)}
          onClick={(event) => (event.detail === 0 || this.assisted) && input.activate(node)}
        >
          {this.clue()}
          {cue !== undefined && <span key={cue} class="cue" />}
        </button>
      </div>
    );
  }

  private clue(): JSX.Element | null {
    const { board, node, face, letters, active } = this.props;
    const clue = board.clues.get(node);
    if (!clue || face === "hidden") return null;
    if (face === "stone") return <span class="stone" />;
    if (face === "pictured") return <Peg value={clue} />;
    const [label, paint] = [clueLabel(board, clue), lookOf(board).paint(board, clue)];
    return (
      <span
        class={lookOf(board).clue}
        data-active={active || undefined}
        data-long={label.length > 2 || undefined}
        style={{
          "--order": clue / board.clues.size,
          background: paint?.fill,
          color: paint?.letter,
        }}
      >
        {(letters || !paint) && label}
      </span>
    );
  }
}

/** A hole shows nothing, but keeps its place in the row for a screen reader. */
export class HoleView extends Still<{
  board: Board;
  row: number;
  column: number;
  spoken: boolean;
}> {
  render(): JSX.Element | null {
    const { board, row, column, spoken } = this.props;
    if (!spoken) return null;
    return (
      // biome-ignore lint/a11y/useSemanticElements: as for a square
      <div
        role="gridcell"
        tabIndex={undefined}
        aria-label={describeHole([row, column])}
        style={boxOf(board, [row, column])}
      />
    );
  }
}
