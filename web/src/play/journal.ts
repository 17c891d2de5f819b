/**
 * What a player took back and where they asked for help. Nobody may know the solution during play,
 * so which of it was wrong is settled when the board is solved, and only that is kept for Review (C3).
 */
import { TECHNIQUE_NAMES } from "./facts";
import type { Line, Lines, Link } from "./grid";
import { linksOf } from "./notes";
import { sameWork, type Work } from "./work";

/** One step of a line, or one note. */
export interface Mark {
  kind: "line" | "link" | "cross";
  link: Link;
}

export interface Retreat {
  /** The board before it. */
  work: Work;
  /** What was taken back, with how long each had stood. */
  marks: readonly (Mark & { ms: number })[];
}

export interface HintTaken {
  work: Work;
  technique: string | null;
  /** The mistake that it pointed out. */
  wrong: Mark | null;
}

export interface Journal {
  retreats: readonly Retreat[];
  hints: readonly HintTaken[];
}

export interface WrongTurn {
  /** The right marks of the time, and the one wrong one. */
  work: Work;
  /** A hint pointed it out. */
  hinted: boolean;
}

/** The positions to go through after a solve. Wrong turns are listed costliest first. */
export interface Highlights {
  wrongTurns: readonly WrongTurn[];
  hints: readonly Work[];
}

export const NO_JOURNAL: Journal = { retreats: [], hints: [] };

/** A slip of the finger goes no further than this, and is taken back sooner. */
export const SLIP = { squares: 2, ms: 2000 };
/** A square drawn in vain weighs as much as this long spent on a wrong turn. */
const SQUARE_MS = 2000;
const KEPT = { retreats: 40, hints: 40 };
const HIGHLIGHTED = { wrongTurns: 5, hints: 3 };

function linkKey([a, b]: Link): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

export function markKey({ kind, link }: Mark): string {
  return `${kind} ${linkKey(link)}`;
}

export function marksOf({ lines, notes }: Work): Mark[] {
  const as = (kind: Mark["kind"], links: readonly Link[]) => links.map((link) => ({ kind, link }));
  return [
    ...as("line", lines.flatMap(linksOf)),
    ...as("link", notes.links),
    ...as("cross", notes.crosses),
  ];
}

function longestStood({ marks }: Retreat): number {
  return Math.max(...marks.map(({ ms }) => ms));
}

/** With `goesOn`, it is more of the last retreat. Past the limit, the briefest is forgotten. */
export function withRetreat(journal: Journal, retreat: Retreat, goesOn: boolean): Journal {
  const last = goesOn && journal.retreats.at(-1);
  if (last) {
    const longer = { ...last, marks: [...last.marks, ...retreat.marks] };
    return { ...journal, retreats: [...journal.retreats.slice(0, -1), longer] };
  }
  const times = journal.retreats.map(longestStood);
  const briefest = times.length < KEPT.retreats ? -1 : times.indexOf(Math.min(...times));
  return {
    ...journal,
    retreats: [...journal.retreats.filter((_, at) => at !== briefest), retreat],
  };
}

export function wasHinted({ hints }: Journal, work: Work): boolean {
  return hints.some((hint) => sameWork(hint.work, work));
}

export function withHint(journal: Journal, hint: HintTaken): Journal {
  return { ...journal, hints: [...journal.hints, hint].slice(-KEPT.hints) };
}

export function highlightsOf(journal: Journal, solution: Lines): Highlights {
  const order = Object.keys(TECHNIQUE_NAMES);
  const difficulty = ({ technique }: HintTaken): number => order.indexOf(technique ?? "");
  // One for each technique is enough, and the hardest teach most.
  const hints = journal.hints
    .filter(({ wrong }) => !wrong)
    .filter((hint, at, all) => all.findIndex((other) => other.technique === hint.technique) === at);
  const hardest = [...hints]
    .sort((a, b) => difficulty(b) - difficulty(a))
    .slice(0, HIGHLIGHTED.hints);
  return {
    wrongTurns: wrongTurnsOf(journal, solution).slice(0, HIGHLIGHTED.wrongTurns),
    hints: hints.filter((hint) => hardest.includes(hint)).map(({ work }) => work),
  };
}

function wrongTurnsOf({ retreats, hints }: Journal, solution: Lines): WrongTurn[] {
  const used = new Set(solution.flatMap(linksOf).map(linkKey));
  const pointedOut = hints.flatMap(({ work, wrong }) =>
    wrong ? [{ work, marks: [{ ...wrong, ms: SLIP.ms }] }] : [],
  );
  const turns = new Map<string, WrongTurn & { cost: number }>();
  for (const [at, retreat] of [...pointedOut, ...retreats].entries()) {
    for (const { mark, work, squares, ms } of mistakesIn(retreat, (link) =>
      used.has(linkKey(link)),
    )) {
      if (squares <= SLIP.squares && ms < SLIP.ms) continue;
      const key = linkKey(mark.link);
      const turn = turns.get(key) ?? { work, hinted: at < pointedOut.length, cost: 0 };
      turns.set(key, { ...turn, cost: turn.cost + ms + squares * SQUARE_MS });
    }
  }
  return [...turns.values()]
    .sort((a, b) => b.cost - a.cost)
    .map(({ work, hinted }) => ({ work, hinted }));
}

/** Of the marks taken back: each line's first wrong step, and the wrong note that stood longest. */
function mistakesIn({ work: { lines, notes }, marks }: Retreat, isUsed: (link: Link) => boolean) {
  const rightLength = (line: Line): number =>
    linksOf(line).findIndex((link) => !isUsed(link)) + 1 || line.length;
  const cutBack = (keepsMistake?: Line): Lines =>
    lines
      .map((line) => line.slice(0, rightLength(line) + Number(line === keepsMistake)))
      .filter((line) => line.length > 1);
  const right = {
    links: notes.links.filter(isUsed),
    crosses: notes.crosses.filter((link) => !isUsed(link)),
  };
  const steps = lines.flatMap((line) => {
    const link = linksOf(line)[rightLength(line) - 1];
    const mark = link && marks.find((each) => markKey(each) === markKey({ kind: "line", link }));
    if (!mark) return [];
    const work = { lines: cutBack(line), notes: right };
    return [{ mark, work, squares: line.length - rightLength(line), ms: mark.ms }];
  });
  const [mark] = marks
    .filter(({ kind, link }) => kind !== "line" && isUsed(link) === (kind === "cross"))
    .sort((a, b) => b.ms - a.ms);
  if (!mark) return steps;
  const list = mark.kind === "cross" ? "crosses" : "links";
  const work = { lines: cutBack(), notes: { ...right, [list]: [...right[list], mark.link] } };
  return [...steps, { mark, work, squares: 1, ms: mark.ms }];
}
