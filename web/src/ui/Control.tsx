import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusBoard } from "../board/BoardView";
import { Dialog } from "./Dialog";

/** What is asked before a press forfeits a streak, a star or a run (A14). */
export interface Question {
  title: string;
  text: string;
  /** The names of the two answers. */
  confirm: string;
  cancel: string;
}

interface Props {
  label: string;
  icon?: LucideIcon;
  primary?: boolean;
  /** Shown as unavailable, but still a place for the focus. */
  off?: boolean;
  /** Makes it a toggle, which is on or not. */
  pressed?: boolean;
  /** A capital letter whose key presses it during play. */
  shortcut?: string | undefined;
  /** Tells its jobs apart, if it has several under one name, so that a double tap does only one. */
  job?: string | undefined;
  ask?: Question | null | undefined;
  class?: string;
  run(): void;
  children?: ComponentChildren;
}

/**
 * A button beside a board. After a pointer it hands the focus back, so that the next key plays.
 * After a key it keeps the focus for as long as it lasts, so that the next Enter repeats it.
 */
export function Control({
  label,
  icon: Icon,
  primary,
  off,
  ask,
  run,
  ...props
}: Props): JSX.Element {
  const element = useRef<HTMLButtonElement>(null);
  const [asking, setAsking] = useState(false);
  useLayoutEffect(() => {
    const button = element.current;
    return () => {
      if (button === document.activeElement) queueMicrotask(focusBoard);
    };
  }, []);
  return (
    <>
      <button
        ref={element}
        type="button"
        class={`${props.class ?? "control"}${primary ? " primary" : ""}`}
        aria-label={label}
        aria-pressed={props.pressed}
        aria-disabled={off || undefined}
        aria-keyshortcuts={props.shortcut}
        data-job={props.job}
        onClick={({ detail }) => {
          if (detail) focusBoard();
          if (off) return;
          if (ask) setAsking(true);
          else run();
        }}
      >
        {Icon && <Icon aria-hidden="true" />}
        <span>{props.children ?? label}</span>
      </button>
      {asking && ask && (
        <Dialog
          title={ask.title}
          cancel={ask.cancel}
          confirm={{ label: ask.confirm, run }}
          onClose={() => setAsking(false)}
        >
          <p>{ask.text}</p>
        </Dialog>
      )}
    </>
  );
}
