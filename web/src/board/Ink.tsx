import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import {
  type Board,
  colourOf,
  endOf,
  isBridge,
  type Line,
  type Lines,
  towards,
  warpSide,
  warpSides,
} from "../play/board";
import { isFinished } from "../play/check";
import { centre, extent, type Point } from "../play/geometry";
import { clueLabel } from "../play/rules";
import { lineColour, lookOf } from "./looks";
import { squaresPath, through } from "./paths";
import { Still } from "./Still";
import { type Lean, strokesOf, tipOf } from "./strokes";

/** What a moving pointer has done since the board was last drawn. */
export interface LiveStroke {
  pen?: { lines: Lines; held: Line | null };
  lean?: Lean | undefined;
}

interface Props {
  board: Board;
  lines: Lines;
  held?: Line | null | undefined;
  live?: ReadonlySignal<LiveStroke> | undefined;
  letters: boolean;
  /** What lies beneath the lines, but over any that pass under a bridge. */
  children: ComponentChildren;
}

interface LineProps {
  board: Board;
  line: Line;
  lean?: Lean | undefined;
}

/** The player's lines. It alone reads `live`, so a moving finger redraws only the line in hand. */
export function Ink({ board, live, letters, children, ...committed }: Props): JSX.Element {
  const { lines, held } = live?.value.pen ?? committed;
  const inHand = (line: Line): boolean => line[0] === held?.[0] && line.length === held?.length;
  const shown = held?.length === 1 && !lines.some(inHand) ? [...lines, held] : lines;
  const each = shown.map((line) => ({
    board,
    line,
    lean: inHand(line) ? live?.value.lean : undefined,
  }));
  const layer = (under: boolean): JSX.Element[] =>
    each.map((props, index) => <Strokes key={index} {...props} under={under} />);
  return (
    <g class="ink">
      <g>{!!board.bridges?.length && layer(true)}</g>
      {children}
      <g>{layer(false)}</g>
      {each.map((props, index) => (
        <LineEnd key={index} {...props} letters={letters} held={inHand(props.line)} />
      ))}
    </g>
  );
}

/** The wash on a line's squares. A bridge gets none, since two lines share it. */
export class Tint extends Still<LineProps> {
  render(): JSX.Element {
    const { board, line } = this.props;
    return (
      <path
        class={isFinished(board, line) ? "tint finished" : "tint"}
        d={squaresPath(
          board,
          line.filter((node) => !isBridge(board, node)),
        )}
        style={{ fill: lineColour(board, line) }}
      />
    );
  }
}

/** SVG cannot run a gradient along a path, so a line with no colour is laid a shade at a time. */
class Strokes extends Still<LineProps & { under: boolean }> {
  render(): JSX.Element | JSX.Element[] {
    const { board, line, lean, under } = this.props;
    const strokes = strokesOf(board, line, lean).filter((stroke) => stroke.under === under);
    const colour = lineColour(board, line);
    if (colour) {
      const d = strokes.map(({ from, to }) => through([from, to])).join("");
      return <path class="line" d={d} style={{ "--line": colour }} />;
    }
    return strokes.map(({ from: [fromX, fromY], to: [x, y], step }, index) => (
      <Shades key={index} {...{ fromX, fromY, x, y, step }} steps={board.size} />
    ));
  }
}

/** About this many shades along a full line are too fine to tell apart. */
const SHADES = 60;

class Shades extends Still<Record<"fromX" | "fromY" | "x" | "y" | "step" | "steps", number>> {
  render(): JSX.Element[] {
    const { fromX, fromY, x, y, step, steps } = this.props;
    const parts = Math.max(1, Math.round(SHADES / steps));
    const at = (part: number): Point => [
      fromX + ((x - fromX) * part) / parts,
      fromY + ((y - fromY) * part) / parts,
    ];
    return Array.from({ length: parts }, (_, part) => (
      <path
        key={part}
        class="line shade"
        d={through([at(part), at(part + 1)])}
        style={{ "--along": `${Math.round((100 * (step + part / parts)) / steps)}%` }}
      />
    ));
  }
}

/** From this many squares across, a finger on a phone hides the end of its line. */
const CROWDED = 10;

class LineEnd extends Still<LineProps & { letters: boolean; held: boolean }> {
  render(): JSX.Element | null {
    const { board, line, lean, letters, held } = this.props;
    if (isFinished(board, line)) return null;
    const [end, colour, [across]] = [endOf(line), lineColour(board, line), extent(board)];
    const [x, y] = tipOf(board, line, lean);
    // A ring shows where the line has come in by a warp, or where the one in hand would.
    const ringed = warpSide(board, end, line.at(-2) ?? end)
      ? [end]
      : (held ? warpSides(board, end) : []).map((side) => towards(board, end, side));
    return (
      <g style={{ "--line": colour }}>
        {held && across >= CROWDED && <circle class="halo" cx={x} cy={y} r={across * 0.11} />}
        {ringed.map((node) => {
          const [cx, cy] = centre(board, node);
          return <circle key={node} class="warp-end" cx={cx} cy={cy} r={0.42} />;
        })}
        {!board.clues.has(end) &&
          (letters && colour ? this.letter(x, y) : <circle class="tip" cx={x} cy={y} r={0.09} />)}
      </g>
    );
  }

  /** WebKit takes text under a pixel high to be empty, so it is set large and scaled down. */
  private letter(x: number, y: number): JSX.Element {
    const { board, line } = this.props;
    const value = colourOf(board, line);
    return (
      // Moving the text itself would set it again at every step.
      <g transform={`translate(${x} ${y})`}>
        <text
          class="tip-letter"
          fill={lookOf(board).paint(board, value)?.letter}
          transform="scale(0.0025)"
          y="0.35em"
        >
          {clueLabel(board, value)}
        </text>
      </g>
    );
  }
}
