import { t } from "@lingui/core/macro";

/** What each technique's drills ask. */
export const QUESTIONS: Readonly<Record<string, string>> = {
  "two-ways": t`Find a square where the line has no other choice, and draw a step that it must take.`,
  "full-square": t`Find a square that has no other choice because a neighbour is full, and draw a step from it.`,
  "no-loop": t`Cross out a step that would close a loop.`,
  "no-mixing": t`Cross out a step that would join two colours.`,
  "in-order": t`Cross out a step that would join numbers out of order.`,
  "not-yet": t`Cross out the step that would finish the line too soon.`,
  "no-touching": t`Cross out a step that would make a line run alongside itself.`,
  "side-by-side": t`Find two ends of one colour side by side, and join them.`,
  "cut-off": t`Cross out a step that would cut off squares which no line could then fill.`,
  bottleneck: t`Find an area with only one or two openings, and mark whether a line uses one of them.`,
  unreachable: t`Cross out a step that would put a number or a dot out of reach.`,
  crossing: t`Cross out a step after which two lines would have to cross.`,
  suppose: t`Cross out a step that leads to trouble within three more steps.`,
  parity: t`Find an area with two openings. Count it like a chessboard, and mark whether a line uses one of them.`,
  "suppose-far": t`Cross out a step that leads to trouble further on.`,
  "suppose-not": t`Find a step that cannot be left out without trouble, and draw it.`,
};
