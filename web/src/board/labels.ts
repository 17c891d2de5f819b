/** The marks that hold text, each placed where it hides no clue and as little else as it can. */
import type { Board, Link } from "../play/board";
import { centre, middle, offsetFrom, type Point } from "../play/geometry";
import type { Marks } from "./Marks";
import { sidesMet } from "./paths";

export interface Label {
  mark: "need" | "end" | "badge" | "order";
  text: string;
  at: Point;
  /** The way that it points, if it does. */
  towards?: Point;
}

interface Disc {
  at: Point;
  radius: number;
}

/** What a label should not cover, and how much that matters. */
type Obstacle = Disc & { weight: number };

/** On a small screen a clue grows to nine tenths of its square. */
const CLUE = { radius: 0.45, weight: 30 };
const CROSS = { radius: 0.14, weight: 4 };
const LABEL_WEIGHT = 4;
const SHIFTS = [0, 0.1, 0.2, 0.3, 0.4, 0.5].flatMap((shift) => [shift, -shift]).slice(1);
/** Beside its link, a label is more easily taken for another's than further along it. */
const ASIDE_COST = 2.5;

/** A label's width, in squares. On a large board it takes more, to stay legible. */
export function labelSize({ width, height }: Board): number {
  return Math.min(0.6, Math.max(0.36, 0.05 * Math.max(width, height)));
}

function overlap(a: Disc, b: Disc): number {
  return Math.max(0, a.radius + b.radius - Math.hypot(...offsetFrom(a.at, b.at)));
}

/** The label's disc, and the tip of its pointer. */
function discsOf({ at, towards }: Label, size: number): Disc[] {
  const disc = { at, radius: size / 2 };
  if (!towards) return [disc];
  const tip: Point = [at[0] + 0.5 * size * towards[0], at[1] + 0.5 * size * towards[1]];
  return [disc, { at: tip, radius: size / 10 }];
}

/** The label, moved along the unit vector `[dx, dy]` or across it to where it covers least. */
function cleared(label: Label, [dx, dy]: Point, size: number, obstacles: Obstacle[]): Label {
  const [x, y] = label.at;
  const near = obstacles.filter((other) => overlap({ at: label.at, radius: 1.2 }, other));
  const places = SHIFTS.flatMap((along) =>
    SHIFTS.map((aside) => {
      const at: Point = [x + along * dx + aside * dy, y + along * dy - aside * dx];
      const covered = discsOf({ ...label, at }, size).flatMap((disc) =>
        near.map((other) => other.weight * overlap(disc, other)),
      );
      const moved = Math.abs(along) + ASIDE_COST * Math.abs(aside);
      return { at, cost: covered.reduce((sum, cost) => sum + cost, moved) };
    }),
  );
  return { ...label, at: places.reduce((a, b) => (b.cost < a.cost ? b : a)).at };
}

function wayOf(board: Board, link: Link): Point {
  const [dx, dy] = offsetFrom(centre(board, link[0]), middle(board, link));
  return [2 * dx, 2 * dy];
}

export function labelsOf(board: Board, marks: Marks): Label[] {
  const { needs = [], ends = [], badges = [], trail = [] } = marks;
  const size = labelSize(board);
  const labels = [
    ...needs.map(([node, count]): Label => {
      const [x, y] = centre(board, node);
      const out = board.clues.has(node) ? 0.29 + size / 5 : 0.29;
      return { mark: "need", text: String(count), at: [x + out, y - out] };
    }),
    // A clue names itself.
    ...ends
      .filter(([node, text]) => text && !board.clues.has(node))
      .map(([node, text]): Label => ({ mark: "end", text, at: centre(board, node) })),
  ];
  const onLink = (mark: Label["mark"], text: string, link: Link): void => {
    const crosses = [marks.blocked, marks.closed, marks.touches].flatMap((links) => links ?? []);
    const obstacles = [
      ...[...board.clues.keys()].map((node) => ({ at: centre(board, node), ...CLUE })),
      ...sidesMet(board, crosses).map((side) => ({ at: middle(board, side), ...CROSS })),
      ...labels.map(({ at }) => ({ at, radius: size / 2, weight: LABEL_WEIGHT })),
    ];
    const towards = mark === "order" ? wayOf(board, link) : undefined;
    for (const side of sidesMet(board, [link])) {
      const label = { mark, text, at: middle(board, side), towards };
      labels.push(cleared(label, wayOf(board, side), size, obstacles));
    }
  };
  for (const { name, link } of badges) onLink("badge", name, link);
  for (const [index, link] of trail.entries()) onLink("order", String(index + 1), link);
  return labels;
}
