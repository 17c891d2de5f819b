/** Keeps the engine's answer up with a question that changes, as a board does while it is edited. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { messageOf } from "../ui/words";

export type Reply<T> = { value: T; error?: undefined } | { value?: undefined; error: string };

/** Stopping a request costs a new worker, so one that is out of date gets this long to end. */
const GRACE_MS = 2500;

export class Latest<Question, Answer> {
  private readonly spelled;
  private readonly heard = signal<{ to: string; reply: Reply<Answer> } | null>(null);
  private asking: { about: string; stop: AbortController; timer?: number } | null = null;

  /** The reply to the question as it now stands, and never to an earlier one. */
  readonly reply = computed((): Reply<Answer> | null => {
    const heard = this.heard.value;
    return heard?.to === this.spelled.value ? heard.reply : null;
  });

  /** `question` gives plain JSON, or null when there is nothing to ask. */
  constructor(
    question: () => Question | null,
    private readonly ask: (question: Question, signal: AbortSignal) => Promise<Answer>,
  ) {
    this.spelled = computed(() => JSON.stringify(question()));
  }

  /** Follow the question. Returns the way to stop. */
  start(): () => void {
    const stop = effect(() => {
      const about = this.spelled.value;
      const answered = this.heard.value?.to === about;
      if (this.asking) this.excuse(about !== this.asking.about);
      else if (!answered && about !== "null") untracked(() => void this.send(about));
    });
    return () => {
      stop();
      this.excuse(true);
    };
  }

  /** Put a better answer to the present question in place of the first. */
  improve(value: Answer): void {
    this.heard.value = { to: this.spelled.peek(), reply: { value } };
  }

  askAgain(): void {
    this.heard.value = null;
  }

  private excuse(outOfDate: boolean): void {
    const { asking } = this;
    if (!asking) return;
    if (outOfDate) {
      asking.timer ??= setTimeout(() => asking.stop.abort(), GRACE_MS);
    } else {
      clearTimeout(asking.timer);
      asking.timer = undefined;
    }
  }

  private async send(about: string): Promise<void> {
    const stop = new AbortController();
    this.asking = { about, stop };
    const reply = await this.ask(JSON.parse(about), stop.signal).then(
      (value) => ({ value }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    this.excuse(false);
    this.asking = null;
    // Even a stopped request is noted, as an answer to nothing, so that the next one is sent.
    this.heard.value = { to: stop.signal.aborted ? "" : about, reply };
  }
}

/** A `Latest` that lasts as long as the component. `question` must read only signals. */
export function useLatest<Question, Answer>(
  question: () => Question | null,
  ask: (question: Question, signal: AbortSignal) => Promise<Answer>,
): Latest<Question, Answer> {
  const latest = useMemo(() => new Latest(question, ask), []);
  useLayoutEffect(() => latest.start(), []);
  return latest;
}
