/** What is remembered of a player's hints, wrong turns and drills, for each technique. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { TECHNIQUE_NAMES } from "../play/facts";
import {
  ANSWERS,
  type Answer,
  encountersWith,
  merged,
  type Practice,
  TROUBLES,
  type Trouble,
} from "../play/practice";
import { readLocal, type Schema, type Taken, write } from "./entries";
import { local } from "./local";
import { Count, Word } from "./schemas";

const KEY = "practice";

export const PracticeSchema: Schema<Practice> = v.record(
  Word,
  v.array(v.object({ outcome: v.picklist([...TROUBLES, ...ANSWERS]), at: Count })),
);

function stored(): Practice {
  return readLocal(KEY, PracticeSchema) ?? {};
}

export const practice = signal(stored());

local.watch(KEY, () => {
  practice.value = stored();
});

/** Note one hint, wrong turn or drill. What is no technique, such as a reveal, is passed over. */
export function recordPractice(technique: string, outcome: Trouble | Answer): void {
  if (!Object.hasOwn(TECHNIQUE_NAMES, technique)) return;
  // Later than the last, even within a millisecond or after the clock was put back.
  const at = Math.max(Date.now(), (encountersWith(stored(), technique).at(-1)?.at ?? 0) + 1);
  addPractice({ [technique]: [{ outcome, at }] });
}

export function addPractice(more: Practice): Taken {
  const own = stored();
  const all = merged(own, more);
  if (JSON.stringify(all) === JSON.stringify(own)) return "same";
  practice.value = all;
  return write(KEY, all) ? "kept" : "unkept";
}
