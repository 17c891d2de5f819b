/** Placing and removing clues, which differs between numbers and pairs of dots. */
import { t } from "@lingui/core/macro";
import { type Grid, hasNode, isBridge, type Node } from "../play/board";
import type { Draft } from "../play/draft";
import { FACTS } from "../play/facts";
import { byLines, letterOf } from "../play/rules";

export const NO_CLUE = t`A bridge or a hole takes no number or dot.`;

type Clues = Draft["clues"];

interface ClueRules {
  /** The name of the tool that places them. */
  tool: string;
  /** How to draw an answer. */
  answerTip: string;
  /** Whether a picked clue can be made lower or higher. */
  ordered: boolean;
  /** What a press on an empty square places. */
  next(clues: Clues): number;
  /** What they still lack to make a board, if anything. */
  lacking(draft: Draft): string | null;
  /** The others, once the clue of this value is gone. */
  after(others: Clues, removed: number): Clues;
  /** The clues, changed so that one of this value can be added. Null if it cannot. */
  before(clues: Clues, added: number): Clues | null;
}

function countOf(clues: Clues, value: number): number {
  return clues.filter(([, other]) => other === value).length;
}

function firstUnused(clues: Clues, from = 1): number {
  let value = from;
  while (countOf(clues, value)) value++;
  return value;
}

function shifted(clues: Clues, by: number, moves: (value: number) => boolean): Clues {
  return clues.map(([node, value]) => [node, moves(value) ? value + by : value]);
}

const NUMBERS: ClueRules = {
  tool: t`Numbers`,
  answerTip: t`Drag to draw one line that fills every square.`,
  ordered: true,
  next: (clues) => firstUnused(clues),
  lacking({ clues }) {
    const missing = firstUnused(clues);
    if (missing <= clues.length) return t`The number ${missing} is missing.`;
    return clues.length < 2 ? t`A board needs at least the numbers 1 and 2.` : null;
  },
  // Numbers that ran without a gap close up.
  after(others, removed) {
    const unbroken = Math.max(removed, ...others.map(([, value]) => value)) === others.length + 1;
    return unbroken ? shifted(others, -1, (value) => value > removed) : others;
  },
  // A number that is taken goes up by one, as do those in its way.
  before(clues, added) {
    const gap = firstUnused(clues, added);
    return shifted(clues, 1, (value) => value >= added && value < gap);
  },
};

function loneDot(clues: Clues): number | undefined {
  const values = clues.map(([, value]) => value).sort((a, b) => a - b);
  return values.find((value) => countOf(clues, value) === 1);
}

const PAIRS: ClueRules = {
  tool: t`Dots`,
  answerTip: t`Drag to draw lines that fill every square.`,
  ordered: false,
  next: (clues) => loneDot(clues) ?? firstUnused(clues),
  lacking(draft) {
    const lone = loneDot(draft.clues);
    const label = lone && (labelsOf(draft)?.[lone] ?? letterOf(lone));
    if (label) return t`${label} needs its partner.`;
    return draft.clues.length ? null : t`A board needs at least one pair of dots.`;
  },
  // A dot leaves its partner waiting.
  after: (others) => others,
  before: (clues, added) => (countOf(clues, added) > 1 ? null : clues),
};

export function clueRulesOf({ game }: Draft): ClueRules {
  return byLines(NUMBERS, PAIRS)(FACTS[game]);
}

/** Clues are kept in reading order, so that equal drafts are spelled alike. */
export function withClues(draft: Draft, clues: Clues): Draft {
  return { ...draft, clues: clues.toSorted(([a], [b]) => a - b) };
}

export function clueAt(draft: Draft, node: Node): number | undefined {
  return draft.clues.find(([at]) => at === node)?.[1];
}

export function nextValue(draft: Draft): number {
  return clueRulesOf(draft).next(draft.clues);
}

/** The source's labels, and one of the same kind for each pair added since, and for the next. */
export function labelsOf(draft: Draft): Draft["labels"] {
  if (!draft.labels) return undefined;
  const labels = { ...draft.labels };
  const taken = new Set(Object.values(labels));
  const spell = [...taken].every((label) => /^\d+$/.test(label)) ? String : letterOf;
  const last = Math.max(nextValue(draft), ...draft.clues.map(([, value]) => value));
  for (let value = 1, nth = 1; value <= last; value++) {
    while (taken.has(spell(nth))) nth++;
    labels[value] ??= spell(nth++);
  }
  return labels;
}

/** The draft with a dot of the pair that shows this letter, or of a new pair that will. */
export function putLetter(draft: Draft, node: Node, key: string): Draft {
  const [labels, capital] = [labelsOf(draft), key.toUpperCase()];
  if (!labels) return putClue(draft, node, capital.charCodeAt(0) - 64);
  const values = Object.keys(labels).map(Number);
  const showing = (label: string) => values.find((value) => labels[value] === label);
  const value = showing(key) ?? showing(capital);
  if (value) return putClue(draft, node, value);
  const added = firstUnused(draft.clues);
  return putClue({ ...draft, labels: { ...labels, [added]: capital } }, node, added);
}

export function lacking(draft: Draft): string | null {
  return clueRulesOf(draft).lacking(draft);
}

export function removeClue(draft: Draft, node: Node): Draft {
  const removed = clueAt(draft, node);
  if (!removed) return draft;
  const others = draft.clues.filter(([at]) => at !== node);
  return { ...draft, clues: clueRulesOf(draft).after(others, removed) };
}

export function takesClue(grid: Grid, node: Node): boolean {
  return hasNode(grid, node) && !isBridge(grid, node);
}

/** The draft comes back as it was if the clue cannot be placed. */
export function putClue(draft: Draft, node: Node, value: number): Draft {
  const others = clueRulesOf(draft).before(removeClue(draft, node).clues, value);
  return others && takesClue(draft, node) ? withClues(draft, [...others, [node, value]]) : draft;
}

/** Two clues change places if the square is taken. */
export function moveClue(draft: Draft, from: Node, to: Node): Draft {
  const moved = (at: Node): Node => (at === from ? to : at === to ? from : at);
  if (!takesClue(draft, to)) return draft;
  return withClues(
    draft,
    draft.clues.map(([at, value]) => [moved(at), value]),
  );
}
