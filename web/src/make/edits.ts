/** Drafts as boards, and changes to their walls and grid. Each change returns a new draft. */
import { t } from "@lingui/core/macro";
import {
  type Board,
  type BoardJson,
  type Grid,
  gridOf,
  isBridge,
  isShaped,
  type Lines,
  type Link,
  linked,
  type Node,
  OFF_BOARD,
  type SquareLink,
  type Styling,
  toBoard,
  toLines,
  toLink,
  toNode,
  toSquare,
  toSquareLines,
  toSquareLink,
  type UnnamedBoard,
  walled,
  warpSide,
} from "../play/board";
import { DRAFT_GAMES, type Draft, LONGEST_SIDE } from "../play/draft";
import { FACTS, GAME_NAMES, type GameName } from "../play/facts";
import { labelsOf, removeClue, takesClue, withClues } from "./clues";

export function blank(game: GameName, grid: Grid): Draft {
  return { game, ...gridOf(grid), clues: [], walls: [], lines: [] };
}

export function stylingOf({ labels, colours }: Styling): Styling {
  return { ...(labels && { labels }), ...(colours && { colours }) };
}

export function toJson(draft: Draft): UnnamedBoard {
  return {
    game: draft.game,
    ...gridOf(draft),
    ...stylingOf({ ...draft, labels: labelsOf(draft) }),
    clues: draft.clues.map(([node, value]) => ({ cell: toSquare(draft, node), value })),
    walls: draft.walls.map((wall) => toSquareLink(draft, wall)),
  };
}

export function boardOf(draft: Draft): Board {
  return toBoard({ ...toJson(draft), id: "" });
}

export function fits({ width, height }: Grid): boolean {
  return Math.max(width, height) <= LONGEST_SIDE;
}

function hasSameClues(game: GameName): (other: GameName) => boolean {
  return (other) => FACTS[other].paired === FACTS[game].paired;
}

/** A game from memory is edited as the game that has the same clues in view. */
export function fromJson(json: BoardJson): Draft {
  const { clues, walls } = toBoard(json);
  const game = DRAFT_GAMES.find(hasSameClues(json.game)) ?? json.game;
  const draft = {
    ...blank(game, json),
    ...stylingOf(json),
    lines: toLines(json, json.solution ?? []),
  };
  return withWalls(withClues(draft, [...clues]), walls);
}

/** The game from memory that the draft could be played as. Those have no walls and no shape. */
export function memoryGameOf(draft: Draft): GameName | undefined {
  if (draft.walls.length || isShaped(draft)) return undefined;
  return GAME_NAMES.filter((name) => FACTS[name].fromMemory).find(hasSameClues(draft.game));
}

/** Walls are kept in reading order, so that equal drafts are spelled alike. */
function withWalls(draft: Draft, walls: readonly Link[]): Draft {
  const links = walls.map(([a, b]): Link => (a < b ? [a, b] : [b, a]));
  return { ...draft, walls: links.sort((x, y) => x[0] - y[0] || x[1] - y[1]) };
}

/** Why no wall can stand on a link, if none can. */
export function wallRefusal(grid: Grid, [a, b]: Link): string | null {
  if (isBridge(grid, a) || isBridge(grid, b)) return t`A bridge needs all four sides open.`;
  if (!linked(grid, a, b)) return t`The edge of the board needs no wall.`;
  return warpSide(grid, a, b) ? t`A warp is closed under Shape, not by a wall.` : null;
}

/** A drawn line that a new wall crosses stops at the wall. */
export function setWall(draft: Draft, [a, b]: Link, stands: boolean): Draft {
  const isIt = (x?: Node, y?: Node): boolean => (x === a && y === b) || (x === b && y === a);
  const others = draft.walls.filter((wall) => !isIt(...wall));
  if (!stands || wallRefusal(draft, [a, b])) return { ...draft, walls: others };
  const lines = cutLines(draft.lines, (node, before) => isIt(node, before));
  return withWalls({ ...draft, lines }, [...others, [a, b]]);
}

/** The draft on another grid, with whatever can still stand on the same squares. */
export function onGrid(draft: Draft, grid: Grid): Draft {
  const moved = (node: Node): Node => toNode(grid, toSquare(draft, node));
  const kept = draft.clues
    .filter(([node]) => !takesClue(grid, moved(node)))
    .reduce((rest, [node]) => removeClue(rest, node), draft);
  const walls = draft.walls
    .map((wall) => toLink(grid, toSquareLink(draft, wall)))
    .filter((wall) => !wallRefusal(grid, wall));
  const lines = cutLines(
    toLines(grid, toSquareLines(draft, draft.lines)),
    (node, before) => node === OFF_BOARD || (before !== undefined && !linked(grid, before, node)),
  );
  const clues = kept.clues.map(([node, value]) => [moved(node), value] as const);
  return { ...blank(draft.game, grid), ...stylingOf(draft), clues, walls, lines };
}

function cutLines(lines: Lines, stopsAt: (node: Node, before?: Node) => boolean): Lines {
  return lines.flatMap((line) => {
    const cut = line.findIndex((node, index) => stopsAt(node, line[index - 1]));
    if (cut < 0) return [line];
    return cut > 1 ? [line.slice(0, cut)] : [];
  });
}

export interface Additions {
  walls: Link[];
  /** The squares with new clues. */
  nodes: Node[];
  closedWarps: SquareLink[];
}

/** What a proposal changes. */
export function additions(before: Draft, after: Draft): Additions {
  const [board, open] = [boardOf(before), new Set(after.warps?.map(String))];
  return {
    walls: after.walls.filter((wall) => !walled(board, ...wall)),
    nodes: after.clues.map(([node]) => node).filter((node) => !board.clues.has(node)),
    closedWarps: (before.warps ?? []).filter((warp) => !open.has(String(warp))),
  };
}
