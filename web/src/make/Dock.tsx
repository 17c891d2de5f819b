/** What stands under the board: the status, and the row of controls. */
import {
  Check,
  ChevronLeft,
  ChevronRight,
  CircleCheck,
  CircleHelp,
  CircleX,
  Eye,
  EyeOff,
  Lightbulb,
  type LucideIcon,
  Play,
  Redo2,
  Repeat,
  Share2,
  Split,
  Undo2,
  X,
} from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { adviser } from "../engine/client";
import { Waiting } from "../engine/Waiting";
import { Caption } from "../ui/Caption";
import { Control } from "../ui/Control";
import { TechniqueLink } from "../ui/TechniqueLink";
import type { Assistant, Review } from "./assistant";
import type { Controller } from "./controller";
import { type Status, statusOf } from "./status";

const ICONS: Partial<Record<Status["kind"], LucideIcon>> = {
  unique: CircleCheck,
  multiple: Split,
  none: CircleX,
  unknown: CircleHelp,
};

export function StatusView({ controller }: { controller: Controller }): JSX.Element {
  const { assistant } = controller;
  const job = assistant.job.value;
  const status = statusOf(controller);
  const waiting = job?.doing ?? (status.kind === "checking" && status.title);
  const actions = job ? [{ label: "Stop", run: () => assistant.close() }] : status.actions;
  const Icon = ICONS[status.kind];

  // A text that has to scroll must be within the keyboard's reach, but others need no tab stop.
  const saying = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = saying.current;
    if (box) box.tabIndex = box.scrollHeight > box.clientHeight ? 0 : -1;
  });

  return (
    <div class="status" data-verdict={job ? "busy" : status.kind}>
      <div class="saying" role="status" aria-atomic="false" ref={saying}>
        {!waiting && (
          <>
            <h2>
              {Icon && <Icon aria-hidden="true" />}
              {status.title}
              {status.step && <TechniqueLink technique={status.step.technique} />}
            </h2>
            <p>{status.step ? <Caption {...status.step} /> : status.text}</p>
            {status.unseen && <p class="unseen">{status.unseen}</p>}
          </>
        )}
      </div>
      {waiting && <Waiting engine={adviser} doing={waiting} />}
      {actions && (
        <div class="actions">
          {actions.map((action) => (
            <Control key={action.label} class="button small" {...action} />
          ))}
        </div>
      )}
    </div>
  );
}

export function Controls({
  controller,
  share,
}: {
  controller: Controller;
  share(): void;
}): JSX.Element {
  const { editor, assistant } = controller;
  const review = assistant.review.value;
  if (review?.kind === "explanation") return <Stepper assistant={assistant} review={review} />;
  if (review) {
    return (
      <div class="controls">
        <Control label="Decline" icon={X} run={() => assistant.close()} />
        <Control
          label="Other answer"
          icon={Repeat}
          off={assistant.answers.value.length < 2}
          run={() => assistant.swapAnswers()}
        />
        <Control
          label="Accept"
          icon={Check}
          primary
          run={() => {
            editor.change(review.draft);
            assistant.close();
          }}
        />
      </div>
    );
  }

  const { undo, redo } = editor.history.value;
  const verdict = assistant.verdict.value;
  const shown = assistant.showsAnswer.value;
  // While the answer is being drawn the clues are out of sight, and these are all about them.
  const off = !verdict || assistant.job.value !== null || editor.tool.value === "answer";
  return (
    <div class="controls">
      <Control label="Undo" icon={Undo2} off={!undo.length} run={() => controller.travel("undo")} />
      <Control label="Redo" icon={Redo2} off={!redo.length} run={() => controller.travel("redo")} />
      <Control
        label={shown ? "Hide answer" : "Solve"}
        icon={shown ? EyeOff : Eye}
        off={!shown && (off || verdict.status === "none")}
        run={() => assistant.solve()}
      />
      <Control label="Explain" icon={Lightbulb} off={off} run={() => assistant.explain()} />
      <Control label="Share" icon={Share2} off={off} run={share} />
      <Control
        label="Play"
        icon={Play}
        primary={verdict?.status === "unique"}
        off={off}
        run={() => verdict && controller.opener.play(verdict.id)}
      />
    </div>
  );
}

interface StepperProps {
  assistant: Assistant;
  review: Extract<Review, { kind: "explanation" }>;
}

function Stepper({ assistant, review: { at, explanation } }: StepperProps): JSX.Element {
  const end = explanation.steps.length;
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => row.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  // Unlike other controls these keep the focus, since they are pressed again and again.
  const stepButton = (label: string, Icon: LucideIcon, to: number): JSX.Element => (
    <button
      type="button"
      class={to > at ? "control primary" : "control"}
      aria-disabled={to < 0 || to > end || undefined}
      onClick={() => assistant.goTo(to)}
    >
      <Icon aria-hidden="true" />
      <span>{label}</span>
    </button>
  );
  return (
    <div class="controls stepper" ref={row}>
      <Control label="Done" icon={X} run={() => assistant.close()} />
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={at < end ? String(at + 1) : "The end"}
        max={end}
        value={at}
        onInput={({ currentTarget }) => assistant.goTo(currentTarget.valueAsNumber)}
      />
      {stepButton("Back", ChevronLeft, at - 1)}
      {stepButton("Next", ChevronRight, at + 1)}
    </div>
  );
}
