/** What a screen reader says of a square. */
import {
  type Board,
  clueLabel,
  colourOf,
  DIRECTIONS,
  type Direction,
  type Lines,
  type Square,
  toCell,
  towards,
  walled,
} from "../play/board";

/** How a clue appears. A hidden one must read exactly like an empty square (W3). */
export type Face = "shown" | "stone" | "hidden";

const SIDES: Record<Direction, string> = {
  up: "above",
  right: "right",
  down: "below",
  left: "left",
};
const ALL = Object.keys(DIRECTIONS) as Direction[];

export function place(board: Board, square: Square): string {
  const [row, column] = toCell(board, square);
  return `Row ${row + 1}, column ${column + 1}`;
}

export function describe(board: Board, lines: Lines, square: Square, face: Face): string {
  const parts = [place(board, square)];
  const clue = board.clues.get(square);
  if (clue && face === "stone") parts.push("stone");
  if (clue && face === "shown")
    parts.push(`${board.paired ? "dot" : "number"} ${clueLabel(board, clue)}`);

  const line = lines.find((other) => other.includes(square));
  if (line) {
    const index = line.indexOf(square);
    const joined = [line[index - 1], line[index + 1]];
    const ways = ALL.filter((way) => joined.includes(towards(board, square, way)));
    const name = board.paired ? `line ${clueLabel(board, colourOf(board, line))}` : "line";
    const end = index === line.length - 1 ? "end of " : "";
    parts.push(`${end}${name}${ways.length ? ` going ${ways.join(" and ")}` : ""}`);
  } else if (parts.length === 1) {
    parts.push("empty");
  }

  const walls = ALL.filter((way) => walled(board, square, towards(board, square, way)));
  if (walls.length) parts.push(`wall ${walls.map((way) => SIDES[way]).join(" and ")}`);
  return parts.join(", ");
}
