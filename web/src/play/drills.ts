/** Drills (C4): reading one from the stock, and judging an answer to it. */
import type { BoardJson, Square, SquareLink } from "./board";
import { fromId, toId } from "./ids";
import type { NoteKind, SquareNotes } from "./notes";

export interface Drill {
  technique: string;
  board: BoardJson;
  /** What is on the board already. */
  notes: SquareNotes;
  /** The other links of the solution. */
  rest: readonly SquareLink[];
  /** The links that the technique decides, the easiest first. */
  answers: readonly SquareLink[];
}

/** A mark that is `true` does not follow from the technique. */
export type Verdict = "right" | "true" | "wrong";

/** A square board can be turned and mirrored into this many positions. */
const TURNS = 8;

/**
 * The drill at this count. Every board of the stock comes once before any comes again, and then it
 * comes turned another way. almanac/drills.py writes the entries.
 */
export function drillAt(technique: string, stock: readonly string[], count: number): Drill {
  const index = count % stock.length;
  const turn = (Math.floor(count / stock.length) + index) % TURNS;
  const [id = "", ...parts] = stock[index]?.split(" ") ?? [];
  const board = fromId(id);
  const move = ([row, column]: Square): Square => {
    const down = turn & 1 ? board.height - 1 - row : row;
    const across = turn & 2 ? board.width - 1 - column : column;
    return turn & 4 ? [across, down] : [down, across];
  };
  const moveLink = ([a, b]: SquareLink): SquareLink => {
    const [one, other] = [move(a), move(b)];
    return one[0] + one[1] < other[0] + other[1] ? [one, other] : [other, one];
  };
  const [links = [], crosses = [], rest = [], answers = []] = parts.map((part) =>
    (part.match(/../g) ?? []).map((slot) => moveLink(linkAt(board.width, parseInt(slot, 16)))),
  );
  const turned = {
    ...board,
    clues: board.clues.map(({ cell, value }) => ({ cell: move(cell), value })),
    walls: board.walls?.map(moveLink),
  };
  return { technique, board: fromId(toId(turned)), notes: { links, crosses }, rest, answers };
}

/** Each square, in reading order, has a slot for its link to the right and one for its link down. */
function linkAt(width: number, slot: number): SquareLink {
  const [row, column] = [Math.floor(slot / 2 / width), Math.floor(slot / 2) % width];
  return [[row, column], slot % 2 ? [row + 1, column] : [row, column + 1]];
}

export function holds(links: readonly SquareLink[], [a, b]: SquareLink): boolean {
  return links.some((link) => [`${a},${b}`, `${b},${a}`].includes(String(link)));
}

export function judge(drill: Drill, link: SquareLink, kind: NoteKind): Verdict {
  if (holds(drill.rest, link) !== (kind === "link")) return "wrong";
  return holds(drill.answers, link) ? "right" : "true";
}
