/** Going through an explanation step by step, in the editor and on the solve page. */
import { t } from "@lingui/core/macro";
import { ChevronLeft, ChevronRight, type LucideIcon, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Marks } from "../board/Marks";
import { stepPictures } from "../board/steps";
import { type Board, type Lines, toLink } from "../play/board";
import { type Explanation, REVEAL } from "../play/reasoning";
import { Control } from "../ui/Control";
import type { Status } from "./StatusView";

export interface Walkthrough {
  explanation: Explanation;
  /** Each picture in turn, by its step. A long supposition has several parts. */
  pictures: readonly { nth: number; part: number }[];
  /** The picture that shows. One past the last is the conclusion. */
  at: number;
}

export function walkthroughOf(explanation: Explanation): Walkthrough {
  const pictures = explanation.steps.flatMap(({ parts }, nth) =>
    Array.from({ length: parts.length || 1 }, (_, part) => ({ nth, part })),
  );
  return { explanation, pictures, at: 0 };
}

export function atPicture(walk: Walkthrough, at: number): Walkthrough {
  return { ...walk, at: Math.max(0, Math.min(at, walk.pictures.length)) };
}

/** `answer` is the board's solution, if it has just one. */
export function stepScene(
  board: Board,
  { explanation: { steps }, pictures, at }: Walkthrough,
  answer: Lines | undefined,
): { lines?: Lines; marks: Marks } {
  const { nth = steps.length, part = 0 } = pictures[at] ?? {};
  const picture = steps[nth] && stepPictures(board, steps[nth], steps.slice(0, nth))[part];
  if (picture) return { marks: picture.marks };
  const known = steps.flatMap((each) => each.links).map((link) => toLink(board, link));
  return answer ? { lines: answer, marks: {} } : { marks: { known } };
}

export function stepStatus({ explanation: { steps, text }, pictures, at }: Walkthrough): Status {
  const { nth = steps.length, part = 0 } = pictures[at] ?? {};
  const step = steps[nth];
  if (!step) return { kind: "plain", title: t`The end`, text };
  const [number, total] = [nth + 1, steps.length];
  const title =
    step.technique === REVEAL
      ? t`Step ${number} of ${total} · Revealed`
      : t`Step ${number} of ${total}`;
  return {
    kind: "plain",
    title,
    step: { ...(step.parts[part] ?? step), technique: step.technique },
  };
}

export function premiseTip({ premise }: Explanation): string {
  if (!premise) return t`A technique’s page has the key to the marks.`;
  return premise.proved
    ? t`Checked: no line runs alongside itself.`
    : t`An assumption: no line runs alongside itself.`;
}

interface Props {
  walk: Walkthrough;
  analysis: { goTo(step: number): void; close(): void };
}

export function Stepper({ walk: { at, pictures }, analysis }: Props): JSX.Element {
  const [goTo, close] = [(step: number) => analysis.goTo(step), () => analysis.close()];
  const end = pictures.length;
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => row.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const onwards = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
      if (taken || document.querySelector("dialog[open]")) return;
      if (event.key === "Escape") close();
      if (!onwards) return;
      event.preventDefault();
      goTo(at + onwards);
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });
  // Unlike other controls these keep the focus, since they are pressed again and again.
  const stepButton = (label: string, Icon: LucideIcon, to: number): JSX.Element => (
    <button
      type="button"
      class={to > at ? "control primary" : "control"}
      aria-disabled={to < 0 || to > end || undefined}
      onClick={() => goTo(to)}
    >
      <Icon aria-hidden="true" />
      <span>{label}</span>
    </button>
  );
  return (
    <div class="controls stepper" ref={row}>
      <Control label={t`Done`} icon={X} run={close} />
      <input
        type="range"
        aria-label={t({
          message: "Step",
          comment: "A noun: labels the slider that goes through an explanation.",
        })}
        aria-valuetext={pictures[at] ? String(pictures[at].nth + 1) : t`The end`}
        max={end}
        value={at}
        onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
      />
      {stepButton(t`Back`, ChevronLeft, at - 1)}
      {stepButton(t`Next`, ChevronRight, at + 1)}
    </div>
  );
}
