/** Going through an explanation step by step, in the editor and on the solve page. */
import { ChevronLeft, ChevronRight, type LucideIcon, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Marks } from "../board/Marks";
import { stepMarks } from "../board/steps";
import { type Board, type Lines, toLink } from "../play/board";
import { type Explanation, REVEAL } from "../play/reasoning";
import { Control } from "../ui/Control";
import type { Status } from "./StatusView";

export interface Walkthrough {
  explanation: Explanation;
  /** The step that shows. One past the last is the conclusion. */
  at: number;
}

export function atStep(walk: Walkthrough, step: number): Walkthrough {
  return { ...walk, at: Math.max(0, Math.min(step, walk.explanation.steps.length)) };
}

/** `answer` is the board's solution, if it has just one. */
export function stepScene(
  board: Board,
  { explanation: { steps }, at }: Walkthrough,
  answer: Lines | undefined,
): { lines?: Lines; marks: Marks } {
  const step = steps[at];
  if (step) return { marks: stepMarks(board, step, steps.slice(0, at)) };
  const known = steps.flatMap((each) => each.links).map((link) => toLink(board, link));
  return answer ? { lines: answer, marks: {} } : { marks: { known } };
}

export function stepStatus({ explanation: { steps, text }, at }: Walkthrough): Status {
  const step = steps[at];
  if (!step) return { kind: "plain", title: "The end", text };
  const title =
    step.technique === REVEAL
      ? `Step ${at + 1} of ${steps.length} · Revealed`
      : `Step ${at + 1} of ${steps.length}`;
  return { kind: "plain", title, step };
}

export function premiseTip({ premise }: Explanation): string {
  if (!premise) return "A technique’s page has the key to the marks.";
  return premise.proved
    ? "Checked: no line runs alongside itself."
    : "An assumption: no line runs alongside itself.";
}

interface Props {
  walk: Walkthrough;
  analysis: { goTo(step: number): void; close(): void };
}

export function Stepper({ walk: { at, explanation }, analysis }: Props): JSX.Element {
  const [goTo, close] = [(step: number) => analysis.goTo(step), () => analysis.close()];
  const end = explanation.steps.length;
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
      <Control label="Done" icon={X} run={close} />
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={at < end ? String(at + 1) : "The end"}
        max={end}
        value={at}
        onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
      />
      {stepButton("Back", ChevronLeft, at - 1)}
      {stepButton("Next", ChevronRight, at + 1)}
    </div>
  );
}
