/** What is said under a board in the editor and on the solve page, and the buttons that go with it. */
import "./status.css";
import { CircleCheck, CircleHelp, CircleX, type LucideIcon, Split } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { adviser } from "../engine/client";
import type { Solved } from "../engine/operations";
import { Waiting } from "../engine/Waiting";
import type { Step } from "../play/reasoning";
import { Caption } from "../ui/Caption";
import { Control } from "../ui/Control";
import { TechniqueLink } from "../ui/TechniqueLink";

export interface Action {
  label: string;
  run(): void;
  primary?: boolean;
  off?: boolean;
  /** Set on each of several choices. */
  pressed?: boolean;
}

export interface Status {
  /** The verdict, or what is said in its place. `checking` and `busy` show a progress bar. */
  kind: Solved["status"] | "unfinished" | "checking" | "busy" | "trouble" | "plain";
  title: string;
  text?: string | undefined;
  /** A step of reasoning, in place of the text. */
  step?: Step;
  /** What the board shows, for those who cannot see it. */
  unseen?: string;
  warnings?: readonly string[];
  /** A remark in small print. */
  tip?: string | undefined;
  actions?: Action[] | undefined;
}

const ICONS: Partial<Record<Status["kind"], LucideIcon>> = {
  unique: CircleCheck,
  multiple: Split,
  none: CircleX,
  unknown: CircleHelp,
};

export function StatusView({ status }: { status: Status }): JSX.Element {
  const { kind, title, step, actions } = status;
  const [waiting, Icon] = [kind === "checking" || kind === "busy", ICONS[kind]];

  // A text that has to scroll must be within the keyboard's reach, but others need no tab stop.
  const saying = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = saying.current;
    if (box) box.tabIndex = box.scrollHeight > box.clientHeight ? 0 : -1;
  });

  return (
    <div class="status" data-verdict={kind}>
      <div class="saying" role="status" aria-atomic="false" ref={saying}>
        {!waiting && (
          <>
            <h2>
              {Icon && <Icon aria-hidden="true" />}
              {title}
              {step && <TechniqueLink technique={step.technique} />}
            </h2>
            <p>{step ? <Caption {...step} /> : status.text}</p>
            {status.unseen && <p class="unseen">{status.unseen}</p>}
            {status.tip && <p class="fine">{status.tip}</p>}
          </>
        )}
        {status.warnings?.map((warning) => (
          <p key={warning} role="alert" data-tone="trouble">
            {warning}
          </p>
        ))}
      </div>
      {waiting && <Waiting engine={adviser} doing={title} />}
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
