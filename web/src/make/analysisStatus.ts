/** What the editor and the solve page both say of an analysis. */
import { t } from "@lingui/core/macro";
import { whyNoSolution } from "../board/routing";
import type { Analysis } from "./analysis";
import type { Status } from "./StatusView";
import type { Verdict } from "./verdict";
import { stepStatus } from "./Walkthrough";

export const VERDICT_TITLES: Record<Verdict["status"], string> = {
  unique: t`One solution`,
  multiple: t`Several solutions`,
  none: t`No solution`,
  unknown: t`Not settled`,
};
const MAY_NEED_EMPTY = t`Its source lets squares stay empty, and that may be why.`;

/** Of a job under way, or of what it came to. */
export function jobStatus(analysis: Analysis): Status | null {
  const [job, walk, trouble] = [analysis.job.value, analysis.walk.value, analysis.trouble.value];
  const run = (): void => analysis.close();
  if (job) return { kind: "busy", title: job.doing, actions: [{ label: t`Stop`, run }] };
  if (walk) return stepStatus(walk);
  if (!trouble) return null;
  const actions = [{ label: t`Close`, run }];
  return { kind: "trouble", title: t`That did not work`, text: trouble, actions };
}

/** `allowsEmpty` is whether the board's source lets squares stay empty. */
export function verdictStatus(analysis: Analysis, allowsEmpty: boolean | undefined): Status {
  const reply = analysis.live.reply.value;
  if (!reply) return { kind: "checking", title: t`Checking…` };
  if (!reply.value) {
    const actions = [{ label: t`Try again`, run: () => analysis.live.askAgain() }];
    return { kind: "trouble", title: t`No verdict`, text: reply.error, actions };
  }
  const kind = reply.value.status;
  const said = { kind, title: VERDICT_TITLES[kind] };
  if (kind === "unique" || kind === "multiple") return said;
  if (kind === "none") {
    const why = whyNoSolution(reply.value);
    return { ...said, text: allowsEmpty ? `${why} ${MAY_NEED_EMPTY}` : why };
  }
  const text = analysis.solutions.value.length
    ? t`It has a solution, and may have more.`
    : t`No solution has been found so far.`;
  return {
    ...said,
    text: allowsEmpty && !analysis.solutions.value.length ? `${text} ${MAY_NEED_EMPTY}` : text,
    actions: [{ label: t`Search longer`, run: () => analysis.searchOn() }],
  };
}
