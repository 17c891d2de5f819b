/** What the engine says about a board's reasoning, as JSON. docs/reasoning.md describes it. */
import type { Square, SquareLines, SquareLink } from "./board";
import type { SquareNotes } from "./notes";

/** A caption points at the marks on the board. A text names the squares, for screen readers. */
export interface Wording {
  caption: string;
  text: string;
}

export interface Step extends Wording {
  technique: string;
  squares: Square[];
  /** What it proves. */
  links: SquareLink[];
  blocked: SquareLink[];
  /** Links already on the board that it rests on. */
  known: SquareLink[];
  /** Squares between which a line would lie alongside itself. */
  touches: SquareLink[];
  /** A link tried as drawn or as unused, the links that this forces, and the ways that it shuts. */
  supposed: SquareLink | null;
  supposedTaken: boolean;
  trail: SquareLink[];
  closed: { link: SquareLink; after: number; technique: string }[];
  /** One more line for under the caption. */
  aside: string | null;
  trouble: { kind: string; squares: Square[]; links: SquareLink[]; values: number[] } | null;
  /** Where two pairs would cross. Its edge runs by sides of its squares, and through their ends. */
  space: { squares: Square[]; edge: [square: Square, side: number | null][] } | null;
  /** The loose ends that the words count or name, each with the clue that it carries. */
  ends: { square: Square; label: string | null }[];
  doors: { name: string; link: SquareLink; used: boolean }[];
  parity: {
    dark: Square[];
    light: Square[];
    needs: [Square, number][];
    darkCount: number;
    lightCount: number;
  } | null;
  /** Of a long supposition: pictures to show in its place, each with one cause for its crosses. */
  parts: Step[];
}

/** That no line runs alongside itself. Unless it is proved, it is an assumption. */
export interface Premise {
  proved: boolean;
  text: string;
}

export interface Explanation {
  complete: boolean;
  grade: string | null;
  rating: number | null;
  premise: Premise | null;
  steps: Step[];
  /** The index of the step that takes the most work. */
  hardest: number | null;
  /** The closing words. */
  text: string;
}

/** Its own wording is a nudge that gives nothing away, if steps of reasoning follow. */
export interface Hint extends Wording {
  /** `stuck` reveals one link, and `pair` a whole pair. */
  kind: "step" | "stuck" | "pair" | "mistake" | "none";
  look: Square[];
  steps: Step[];
  /** The whole state to go on from. */
  lines: SquareLines;
  notes: SquareNotes;
  /** The first wrong square of a line. */
  square: Square | null;
  wrong: { link: SquareLink; mark: "line" | "link" | "cross" } | null;
  premise: Premise | null;
  /** The pair that may be revealed in place of this hint. */
  pair: { value: number; label: string } | null;
  /** The technique that it is about, or that a mistake overlooked. */
  technique: string | null;
  /** Of a mistake: the player's right marks, which its steps start from. */
  given: { lines: SquareLines; notes: SquareNotes } | null;
}

/** The technique of a step that was looked up, and not reasoned. */
export const REVEAL = "reveal";
