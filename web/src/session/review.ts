/** Review (C3): a solve's wrong turns with their reasons, then its hints, then the hardest step. */
import { effect, untracked } from "@preact/signals";
import { stepPictures } from "../board/steps";
import { adviser } from "../engine/client";
import type { Highlights } from "../play/journal";
import type { Hint, Premise, Step } from "../play/reasoning";
import type { Work } from "../play/work";
import { recordPractice } from "../store/practice";
import { hintRequest } from "./advice";
import { premiseStage, type Stage, saying, talkOf } from "./stages";
import type { PlayState } from "./state";

export interface ReviewItem {
  kind: "wrong-turn" | "hint" | "hardest";
  /** The technique to drill. */
  technique: string | null;
  stages: Stage[];
}

const WRONG_TURNS_SHOWN = 3;

/** The engine's answers, so that Review does not ask again for what the solve itself asked. */
const answers = new WeakMap<Work, Hint>();

async function hintAt(state: PlayState, work: Work): Promise<Hint> {
  const hint = answers.get(work) ?? (await adviser.ask("hint", hintRequest(state, work)));
  answers.set(work, hint);
  return hint;
}

/** Where a board has several solutions, a turn that was given up may not have been wrong. */
async function mistakesOf(state: PlayState, turns: Highlights["wrongTurns"]) {
  const all = await Promise.all(
    turns.map(async ({ work }) => ({ work, hint: await hintAt(state, work) })),
  );
  return all.filter(({ hint }) => hint.kind === "mistake");
}

function stagesOf(state: PlayState, steps: Step[], at: number, premise: Premise | null): Stage[] {
  const step = steps[at];
  if (!step) return [];
  const pictures = stepPictures(state.board, step, steps.slice(0, at));
  return premise?.proved === false ? [premiseStage(premise), ...pictures] : pictures;
}

async function wrongTurnItems(state: PlayState, { wrongTurns }: Highlights): Promise<ReviewItem[]> {
  // One that has a reason teaches more than a costlier one that has none.
  return (await mistakesOf(state, wrongTurns))
    .sort((a, b) => Number(!a.hint.steps.length) - Number(!b.hint.steps.length))
    .slice(0, WRONG_TURNS_SHOWN)
    .map(({ work, hint }) => ({
      kind: "wrong-turn",
      technique: hint.technique,
      stages: talkOf(state.board, hint, hint.premise?.proved === true).stages.map((stage) => ({
        ...stage,
        work: stage.work ?? work,
      })),
    }));
}

async function hintItem(state: PlayState, work: Work): Promise<ReviewItem> {
  const { steps, technique, premise } = await hintAt(state, work);
  const at = steps.findIndex((step) => step.technique === technique);
  const stages = stagesOf(state, steps, Math.max(0, at), premise);
  return { kind: "hint", technique, stages: stages.map((stage) => ({ ...stage, work })) };
}

async function hardestItem(state: PlayState): Promise<ReviewItem> {
  const { board } = state.attempt.peek();
  const { steps, hardest, premise, text } = await adviser.ask("explain", { board });
  return {
    kind: "hardest",
    technique: steps[hardest ?? -1]?.technique ?? null,
    stages: hardest === null ? saying(text).stages : stagesOf(state, steps, hardest, premise),
  };
}

export async function reviewOf(state: PlayState): Promise<ReviewItem[]> {
  const { highlights = { wrongTurns: [], hints: [] } } = state.attempt.peek();
  const items = await Promise.all([
    wrongTurnItems(state, highlights),
    ...highlights.hints.map((work) => hintItem(state, work)),
    hardestItem(state),
  ]);
  return items.flat().filter(({ stages }) => stages.length);
}

/** Drills learn of a solve's wrong turns whether or not Review is opened. Returns the way to stop. */
export function practiseWrongTurns(state: PlayState): () => void {
  const record = async (): Promise<void> => {
    // One that a hint pointed out was recorded then.
    const turns = state.attempt.peek().highlights?.wrongTurns.filter(({ hinted }) => !hinted);
    // Nobody is waiting. If the engine fails again in Review, the page says why.
    for (const { hint } of await mistakesOf(state, turns ?? []).catch(() => []))
      if (hint.technique) recordPractice(hint.technique, "wrong-turn");
  };
  return effect(() => {
    if (state.justSolved.value) void untracked(record);
  });
}
