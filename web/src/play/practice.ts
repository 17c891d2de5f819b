/** How a player stands with each technique, and which one they most need to practise. */

/** What happened on a board in play. */
export const TROUBLES = ["hint", "wrong-turn"] as const;
/** How a drill ended. It is `helped` if it was right after a look at the hint. */
export const ANSWERS = ["right", "helped", "wrong"] as const;

export type Trouble = (typeof TROUBLES)[number];
export type Answer = (typeof ANSWERS)[number];

/** One meeting with a technique. */
export interface Encounter {
  outcome: Trouble | Answer;
  at: number;
}

/** Each technique's latest encounters, oldest first. */
export type Practice = Readonly<Record<string, readonly Encounter[]>>;

export type Standing = "new" | "weak" | "fair" | "strong";

const KEPT = 12;
/** An encounter counts this much of what the one after it does. */
const FADE = 0.7;
const CREDIT = { right: 1, helped: 0.5, wrong: 0, hint: 0, "wrong-turn": 0 };
/** What is assumed of a technique before any encounter, which weighs as much as one. */
const UNTRIED = 0.4;
const [FAIR, STRONG] = [0.45, 0.8];
const MONTH_MS = 30 * 86_400_000;

/** Both together. An encounter that is in both counts once, so an import can be repeated. */
export function merged(one: Practice, other: Practice): Practice {
  const entries = Object.keys({ ...one, ...other }).map((technique) => {
    const all = [one, other].flatMap((practice) => encountersWith(practice, technique));
    const distinct = new Map(all.map((each) => [`${each.at} ${each.outcome}`, each]));
    return [technique, [...distinct.values()].sort((a, b) => a.at - b.at).slice(-KEPT)];
  });
  return Object.fromEntries(entries);
}

export function encountersWith(practice: Practice, technique: string): readonly Encounter[] {
  return (Object.hasOwn(practice, technique) && practice[technique]) || [];
}

/** From 0 to 1: the share that went well, with the latest counting most. */
function strengthOf(encounters: readonly Encounter[]): number {
  let [credit, weight] = [UNTRIED, 1];
  for (const { outcome } of encounters)
    [credit, weight] = [credit * FADE + CREDIT[outcome], weight * FADE + 1];
  return credit / weight;
}

export function standingOf(encounters: readonly Encounter[]): Standing {
  if (!encounters.length) return "new";
  const strength = strengthOf(encounters);
  return strength >= STRONG ? "strong" : strength >= FAIR ? "fair" : "weak";
}

/**
 * The techniques, which are given in the order to learn them, with the most needed first: the weak
 * ones, then the first that is new, then those not met for longest. One that has just been
 * `drilled` gives way for a while, since a technique is learnt better among others than in a block.
 */
export function byNeed(
  practice: Practice,
  techniques: readonly string[],
  drilled: readonly string[],
  now: number,
): string[] {
  const firstNew = techniques.find((technique) => !encountersWith(practice, technique).length);
  const needOf = (technique: string): number => {
    const encounters = encountersWith(practice, technique);
    const last = encounters.at(-1);
    if (!last) return technique === firstNew ? 0.3 : 0;
    const forgotten = 0.25 * Math.min(1, Math.max(0, now - last.at) / MONTH_MS);
    const lately = drilled.slice(-3).filter((each) => each === technique).length;
    return (1 - strengthOf(encounters) + forgotten) * 0.6 ** lately;
  };
  return [...techniques].sort((a, b) => needOf(b) - needOf(a));
}
