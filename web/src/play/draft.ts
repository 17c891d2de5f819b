/** The editor's board. */
import { type Grid, gridOf, type Lines, type Link, type Node, type Styling } from "./board";
import { FACTS, GAME_NAMES, type GameName } from "./facts";
import { type History, remember, travel, type Way } from "./history";

export const DRAFT_GAMES = GAME_NAMES.filter((name) => !FACTS[name].fromMemory);
export const LONGEST_SIDE = 20;

/** Unlike a board it may be unfinished: a number may be missing, or a dot's partner. */
export interface Draft extends Grid, Styling {
  game: GameName;
  clues: readonly (readonly [node: Node, value: number])[];
  walls: readonly Link[];
  /** The answer, as far as the setter has drawn it. */
  lines: Lines;
}

export interface DraftHistory extends History<Draft> {
  draft: Draft;
}

export function sameDraft(a: Draft, b: Draft): boolean {
  const spell = (draft: Draft): string =>
    JSON.stringify([draft.game, gridOf(draft), draft.clues, draft.walls, draft.lines]) +
    JSON.stringify([draft.labels, draft.colours]);
  return spell(a) === spell(b);
}

/** `draft` as the next step of the history, unless it changes nothing. */
export function withDraft(history: DraftHistory, draft: Draft): DraftHistory {
  if (sameDraft(history.draft, draft)) return history;
  return { draft, ...remember(history, history.draft) };
}

export function travelDrafts(history: DraftHistory, way: Way): DraftHistory {
  const reached = travel(history, history.draft, way);
  return reached ? { draft: reached.state, ...reached.history } : history;
}
