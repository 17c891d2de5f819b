/** What the engine makes of a board, in the editor and on the solve page: its verdict and its reasoning. */
import { t } from "@lingui/core/macro";
import { batch, computed, signal } from "@preact/signals";
import { adviser } from "../engine/client";
import { Latest } from "../engine/latest";
import type { Operation, ReplyOf, RequestOf } from "../engine/operations";
import type { SquareLines, UnnamedBoard } from "../play/board";
import { toId } from "../play/ids";
import { messageOf } from "../ui/words";
import type { Verdict } from "./verdict";
import { atPicture, type Walkthrough, walkthroughOf } from "./Walkthrough";

/** `verdict` gives a grade too, and so takes longer for the same steps. */
export interface FirstSearch {
  op: "solve" | "verdict";
  steps: number;
}

const LONGER_BY = 8;
/** An explanation that takes longer than this shows the answer meanwhile. */
const PATIENCE_MS = 1500;

export class Analysis {
  readonly live: Latest<UnnamedBoard, Verdict>;
  readonly job = signal<{ doing: string; stop: AbortController; slow?: true } | null>(null);
  readonly walk = signal<Walkthrough | null>(null);
  /** Why the last job came to nothing. */
  readonly trouble = signal<string | null>(null);
  readonly showsAnswer = signal(false);
  private readonly early = signal<{ id: string; solution: SquareLines } | null>(null);

  readonly verdict = computed((): Verdict | undefined => this.live.reply.value?.value);
  /** Those of the verdict, or the first while the search for others goes on. */
  readonly solutions = computed((): SquareLines[] => {
    const [board, early, verdict] = [this.board(), this.early.value, this.verdict.value];
    if (verdict?.solutions.length) return verdict.solutions;
    return early && board && early.id === toId(board) ? [early.solution] : [];
  });
  readonly answerInView = computed(() => this.showsAnswer.value || !!this.job.value?.slow);

  /** `board` reads only signals, and gives null while there is no whole board. */
  constructor(
    private readonly board: () => UnnamedBoard | null,
    private readonly first: FirstSearch,
  ) {
    this.live = new Latest(board, (json, signal) => this.judge(json, first.steps, signal));
  }

  /** Returns the way to stop. */
  start(): () => void {
    const stops = [adviser.keep(), this.live.start(), () => this.stopJob()];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Stop the job, and close what it showed. */
  close(): void {
    batch(() => {
      this.stopJob();
      this.walk.value = this.trouble.value = null;
    });
  }

  /** Searches grow in rounds, so that stopping keeps a solution that is not yet proved alone. */
  searchOn(oneIsEnough = false): void {
    const [board, { steps }] = [this.board(), this.verdict.value ?? this.first];
    if (!board) return;
    void this.run(
      t`Searching…`,
      (signal) => this.judge(board, steps * LONGER_BY, signal),
      (verdict) => {
        this.live.improve(verdict);
        const enough = oneIsEnough && verdict.solutions.length > 0;
        if (verdict.status === "unknown" && !enough) this.searchOn(oneIsEnough);
      },
    );
  }

  /** Show the answer as soon as there is one, or hide it. */
  solve(): void {
    const shown = !this.showsAnswer.value;
    this.showsAnswer.value = shown;
    if (shown && this.verdict.value && !this.solutions.value.length) this.searchOn(true);
  }

  explain(): void {
    const [board, known] = [this.board(), this.verdict.value];
    if (!board) return;
    const verdict = known && { status: known.status, solutions: known.solutions };
    this.ask(t`Reasoning…`, "explain", { board, verdict }, (explanation) => {
      this.walk.value = walkthroughOf(explanation);
    });
    const job = this.job.value;
    setTimeout(() => {
      if (job && job === this.job.value) this.job.value = { ...job, slow: true };
    }, PATIENCE_MS);
  }

  goTo(at: number): void {
    if (this.walk.value) this.walk.value = atPicture(this.walk.value, at);
  }

  /** One job runs at a time. `use` is not called if it is stopped. */
  async run<T>(
    doing: string,
    work: (signal: AbortSignal) => Promise<T>,
    use: (value: T) => void,
  ): Promise<void> {
    const stop = new AbortController();
    batch(() => {
      this.close();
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

  protected ask<Op extends Operation>(
    doing: string,
    op: Op,
    request: RequestOf<Op>,
    use: (value: ReplyOf<Op>) => void,
  ): void {
    void this.run(doing, (signal) => adviser.ask(op, request, signal), use);
  }

  private stopJob(): void {
    this.job.peek()?.stop.abort();
    this.job.value = null;
  }

  private async judge(board: UnnamedBoard, steps: number, signal: AbortSignal): Promise<Verdict> {
    const id = toId(board);
    const solved = await adviser.ask(this.first.op, { board, steps }, signal, (solution) => {
      this.early.value = { id, solution };
    });
    return { ...solved, id, steps };
  }
}
