/** All that the engine does for the setter: the live verdict, and the longer jobs asked for. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { adviser } from "../engine/client";
import { Latest } from "../engine/latest";
import type { Operation, ReplyOf, RequestOf } from "../engine/operations";
import type { UnnamedBoard } from "../play/board";
import { type Lines, toSquareLines } from "../play/board";
import { type Draft, sameDraft } from "../play/draft";
import type { Explanation } from "../play/reasoning";
import { messageOf } from "../ui/words";
import { lacking } from "./clues";
import type { Editor } from "./editor";
import { fromJson, memoryGameOf, toJson } from "./edits";
import { answersOf, judge, type Verdict } from "./verdict";

/** Something laid over the board for the setter to look through. Editing waits until it closes. */
export type Review =
  | { kind: "proposal"; draft: Draft; grade: string | undefined; numbersOnly: boolean }
  | { kind: "explanation"; explanation: Explanation; at: number };

/** The review that was open when the editor was left, as for a technique's page. */
let lastOpen: { draft: Draft; review: Review | null } | undefined;

export class Assistant {
  readonly live: Latest<UnnamedBoard, Verdict>;
  readonly job = signal<{ doing: string; stop: AbortController } | null>(null);
  readonly review = signal<Review | null>(null);
  /** Why the last job came to nothing. */
  readonly trouble = signal<string | null>(null);
  readonly showsAnswer = signal(false);
  private readonly swapped = signal(false);

  readonly verdict = computed((): Verdict | undefined => this.live.reply.value?.value);
  /** The chosen answer, then its rival, as far as either is known. */
  readonly answers = computed((): Lines[] => {
    const { board, draft } = this.editor;
    const verdict = this.verdict.value;
    const answers = verdict ? answersOf(board.value, draft.value.lines, verdict) : [];
    return this.swapped.value ? answers.toReversed() : answers;
  });

  constructor(private readonly editor: Editor) {
    this.live = new Latest(() => (lacking(editor.draft.value) ? null : editor.json.value), judge);
    if (lastOpen && sameDraft(lastOpen.draft, editor.draft.peek()))
      this.review.value = lastOpen.review;
  }

  /** Returns the way to stop. */
  start(): () => void {
    adviser.warm();
    const stopVerdicts = this.live.start();
    const stopWatching = effect(() => {
      // Whatever was begun or shown was for the draft as it stood.
      void this.editor.draft.value;
      return () => untracked(() => this.forget());
    });
    return () => {
      lastOpen = { draft: this.editor.draft.peek(), review: this.review.peek() };
      stopVerdicts();
      stopWatching();
    };
  }

  /** Stop the job and close the review. */
  close(): void {
    this.job.peek()?.stop.abort();
    batch(() => {
      this.job.value = this.review.value = this.trouble.value = null;
    });
  }

  /** Searches grow in rounds, so that stopping keeps a solution that is not yet proved alone. */
  searchOn(oneIsEnough = false): void {
    void this.run(
      "Searching…",
      (signal) => judge(this.editor.json.value, signal, this.verdict.value),
      (verdict) => {
        this.live.improve(verdict);
        const enough = oneIsEnough && verdict.solutions.length > 0;
        if (verdict.status === "unknown" && !enough) this.searchOn(oneIsEnough);
      },
    );
  }

  solve(): void {
    this.showsAnswer.value = !this.showsAnswer.value;
    if (this.showsAnswer.value && !this.answers.value.length) this.searchOn(true);
  }

  swapAnswers(): void {
    const review = this.review.value;
    this.swapped.value = !this.swapped.value;
    if (review?.kind === "proposal") this.makeUnique(review.numbersOnly);
    else this.showsAnswer.value = true;
  }

  /** `numbersOnly` mends it as a game from memory, which has no walls, so that it can be played so. */
  makeUnique(numbersOnly = false): void {
    const game = numbersOnly && memoryGameOf(this.editor.draft.value);
    const board = { ...this.editor.json.value, ...(game && { game }) };
    const request = { board, answer: toSquareLines(board, this.answers.value[0] ?? []) };
    this.ask("Looking for a few additions…", "make_unique", request, (json) => {
      this.review.value = {
        kind: "proposal",
        draft: fromJson(json),
        grade: json.grade,
        numbersOnly,
      };
    });
  }

  chooseClues(): void {
    const draft = this.editor.draft.value;
    const { clues: _, ...bare } = toJson(draft);
    const request = { ...bare, lines: toSquareLines(draft, draft.lines) };
    this.ask("Choosing the clues…", "clues_for", request, (json) => {
      this.editor.change(fromJson(json));
      this.editor.choose("clues");
    });
  }

  explain(): void {
    const [board, verdict] = [this.editor.json.value, this.verdict.value];
    this.ask(
      "Reasoning…",
      "explain",
      { board, verdict: verdict && { status: verdict.status, solutions: verdict.solutions } },
      (explanation) => {
        this.review.value = { kind: "explanation", explanation, at: 0 };
      },
    );
  }

  /** Show a step of the explanation. One past the last is its conclusion. */
  goTo(step: number): void {
    const review = this.review.value;
    if (review?.kind !== "explanation") return;
    const at = Math.max(0, Math.min(step, review.explanation.steps.length));
    this.review.value = { ...review, at };
  }

  /** One job runs at a time. `use` is not called if it is stopped, as any edit stops it. */
  async run<T>(
    doing: string,
    work: (signal: AbortSignal) => Promise<T>,
    use: (value: T) => void,
  ): Promise<void> {
    const stop = new AbortController();
    batch(() => {
      this.close();
      this.editor.drop();
      this.job.value = { doing, stop };
    });
    const finish = await work(stop.signal).then(
      (value) => () => use(value),
      (error: unknown) => () => {
        this.trouble.value = messageOf(error);
      },
    );
    if (stop.signal.aborted) return;
    batch(() => {
      this.job.value = null;
      finish();
    });
  }

  private ask<Op extends Operation>(
    doing: string,
    op: Op,
    request: RequestOf<Op>,
    use: (value: ReplyOf<Op>) => void,
  ): void {
    void this.run(doing, (signal) => adviser.ask(op, request, signal), use);
  }

  private forget(): void {
    this.close();
    this.swapped.value = false;
  }
}
