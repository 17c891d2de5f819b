/** A hint, cut into the stages that the player goes through: where to look, and then why. */
import type { Marks } from "../board/Marks";
import { stepMarks } from "../board/steps";
import { type Board, type Square, toLines, toLink, toNode } from "../play/board";
import { toNotes } from "../play/notes";
import type { Hint, Step, Wording } from "../play/reasoning";
import type { Work } from "../play/work";

export interface Stage extends Wording {
  marks: Marks;
  /** A few words over the caption, such as its place among the reasons. */
  labels?: string[];
  aside?: string | null;
  /** The technique that it uses, which has a page. */
  technique?: string;
  /** The name of the button that goes on from it. */
  next?: string;
  /** It states the premise, which is done once a board. */
  premise?: boolean;
}

/** All that the advice has to say at one time. */
export interface Talk {
  stages: Stage[];
  /** What the last stage's button puts on the board, and what is said after that. */
  plays?: Work;
  after?: Stage;
  pair?: Hint["pair"];
}

export function saying(text: string, marks: Marks = {}): Talk {
  return { stages: [{ caption: text, text, marks }] };
}

export function talkOf(board: Board, hint: Hint, premiseTold: boolean): Talk {
  const { kind, caption, text, pair, steps } = hint;
  if (kind === "none") return saying(text);
  const plays = { lines: toLines(board, hint.lines), notes: toNotes(board, hint.notes) };
  const nodes = (squares: Square[]) => squares.map((square) => toNode(board, square));
  const first = { caption, text, marks: { look: nodes(hint.look) } };
  if (kind === "mistake") {
    const { square, wrong } = hint;
    const marks = {
      wrong: nodes(square ? [square] : hint.look),
      [wrong?.mark === "cross" ? "blocked" : "trouble"]: wrong ? [toLink(board, wrong.link)] : [],
    };
    return { plays, stages: [{ ...first, marks, next: square ? "Go back" : "Rub it out" }] };
  }
  if (kind !== "step") {
    const after = steps[0] && stageOf(board, steps[0], []);
    return { plays, pair, after, stages: [{ ...first, next: "Reveal a step" }] };
  }
  const nudge = { ...first, next: steps.length ? "Why?" : "Play it" };
  return { plays, pair, stages: [nudge, ...reasonsOf(board, hint, premiseTold)] };
}

function reasonsOf(board: Board, { steps, premise }: Hint, premiseTold: boolean): Stage[] {
  const assumed = premise && !premise.proved ? ["Assumption"] : [];
  const reasons = steps.map((step, index) => ({
    ...stageOf(board, step, steps.slice(0, index)),
    labels: [...(steps.length > 1 ? [`${index + 1} of ${steps.length}`] : []), ...assumed],
    technique: step.technique,
    next: index < steps.length - 1 ? "Next reason" : "Play it",
  }));
  if (!premise || premiseTold) return reasons;
  const { text } = premise;
  const told = { caption: text, text, marks: {}, labels: assumed, premise: true };
  return [{ ...told, next: "Next reason" }, ...reasons];
}

function stageOf(board: Board, step: Step, before: Step[]): Stage {
  const { caption, text, aside } = step;
  return { caption, text, aside, marks: stepMarks(board, step, before) };
}
