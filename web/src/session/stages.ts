/** A hint, cut into the stages that the player goes through: where to look, and then why. */
import type { Marks } from "../board/Marks";
import { type Picture, stepPictures } from "../board/steps";
import { type Board, toLines, toLink, toNode } from "../play/board";
import { toNotes } from "../play/notes";
import type { Hint, Premise } from "../play/reasoning";
import type { Work } from "../play/work";

/** What the button that goes on from a stage does. */
export type Action = "why" | "next" | "play" | "go-back" | "rub-out" | "reveal";

export interface Stage extends Picture {
  /** The lines and notes to draw in place of the player's. A mistake's reasons leave it out. */
  work?: Work | undefined;
  /** Its place among the reasons, from 1, and how many there are. */
  place?: [number, number] | undefined;
  /** It rests on a premise that is not proved. */
  assumed?: boolean;
  /** The technique that it uses, which has a page. */
  technique?: string;
  next?: Action;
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

function workIn(board: Board, { lines, notes }: Pick<Hint, "lines" | "notes">): Work {
  return { lines: toLines(board, lines), notes: toNotes(board, notes) };
}

export function talkOf(board: Board, hint: Hint, premiseTold: boolean): Talk {
  const { kind, caption, text, pair, steps } = hint;
  if (kind === "none") return saying(text);
  const plays = workIn(board, hint);
  const first = { caption, text, marks: firstMarks(board, hint) };
  if (kind === "stuck" || kind === "pair") {
    const after = steps[0] && stepPictures(board, steps[0], [])[0];
    return { plays, pair, after, stages: [{ ...first, next: "reveal" }] };
  }
  const last = kind === "step" ? "play" : hint.square ? "go-back" : "rub-out";
  const all: Stage[] = [first, ...reasonsOf(board, hint, premiseTold)];
  const stages = all.map(
    (stage, at): Stage => ({ ...stage, next: at === all.length - 1 ? last : at ? "next" : "why" }),
  );
  return { plays, pair, stages };
}

function firstMarks(board: Board, { look, square, wrong }: Hint): Marks {
  const nodes = (square ? [square] : look).map((each) => toNode(board, each));
  if (!wrong) return { look: nodes };
  const mark = wrong.mark === "cross" ? "blocked" : "trouble";
  return { wrong: nodes, [mark]: [toLink(board, wrong.link)] };
}

function reasonsOf(board: Board, { steps, premise, given }: Hint, premiseTold: boolean): Stage[] {
  const assumed = premise?.proved === false;
  const work = given ? workIn(board, given) : undefined;
  const reasons = steps
    .flatMap((step, index) =>
      stepPictures(board, step, steps.slice(0, index)).map((picture) => ({
        ...picture,
        technique: step.technique,
      })),
    )
    .map(
      (reason, index, { length }): Stage => ({
        ...reason,
        work,
        assumed,
        place: length > 1 ? [index + 1, length] : undefined,
      }),
    );
  if (!premise || premiseTold) return reasons;
  return [premiseStage(premise), ...reasons];
}

export function premiseStage({ text, proved }: Premise): Stage {
  return { caption: text, text, marks: {}, assumed: !proved, premise: true };
}
