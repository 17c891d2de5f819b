/** The page's way to the Python engine: a queue of requests, and a worker that is kept alive. */

import { t } from "@lingui/core/macro";
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { language } from "../language/active";
import type { SquareLines } from "../play/board";
import { messageOf } from "../ui/words";
import { distrustDownload, downloadEngine, downloaded } from "./download";
import type { Operation, ReplyOf, RequestOf } from "./operations";
import type { Progress } from "./protocol";
import { Runner } from "./runner";

/** The engine read the request and said no. The message is a sentence for the player. */
export class Refusal extends Error {
  override name = "Refusal";
}

/** The engine could not start, or kept dying. The message is a sentence for the player. */
export class EngineDown extends Error {
  override name = "EngineDown";
}

export type EngineStatus =
  | { phase: "idle" }
  | { phase: "loading"; progress: number }
  | { phase: "ready" }
  | { phase: "failed"; reason: string };

interface Job {
  request: string;
  resolve(answer: string): void;
  reject(error: unknown): void;
  onSolution?: ((solution: SquareLines) => void) | undefined;
}

const TRIES = 3;
/** A worker holds 100 MB or more, for which a phone may end the whole tab. */
const IDLE_MS = 120_000;
/** How long choosing a file may take. */
const ERRAND_MS = 60_000;
/** How much of the progress the download stands for. The rest is Python starting. */
const DOWNLOAD_SHARE = 0.9;

export class Engine {
  private readonly state = signal<EngineStatus>({ phase: "idle" });
  private queue: Job[] = [];
  private runner?: Runner;
  private running?: Job;
  private busy = false;
  private idleTimer?: ReturnType<typeof setTimeout>;
  private readonly keepers = new Set<() => void>();
  private hidden = false;
  private expectedUntil = 0;

  /** What the request now running has said of itself. */
  readonly progress = signal<Progress | null>(null);
  readonly status: ReadonlySignal<EngineStatus> = computed(() =>
    this.state.value.phase === "loading"
      ? { phase: "loading", progress: downloaded.value * DOWNLOAD_SHARE }
      : this.state.value,
  );

  /** Start the worker ahead of the first request. */
  warm(): void {
    if (!this.busy) void this.work();
  }

  /**
   * Have the worker ready whenever the tab shows, until the function returned is called.
   * `prepare` starts it: now, and each time that the tab comes back to find it ended.
   */
  keep(prepare = (): void => this.warm()): () => void {
    this.keepers.add(prepare);
    if (!this.hidden) prepare();
    return () => {
      this.keepers.delete(prepare);
      this.restLater();
    };
  }

  /** A file chooser hides the tab on some phones, but the engine is wanted straight after it. */
  expectReturn(): void {
    this.expectedUntil = performance.now() + ERRAND_MS;
  }

  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    this.restLater();
    if (hidden) return;
    this.expectedUntil = 0;
    if (!this.runner?.alive) for (const prepare of this.keepers) prepare();
  }

  /**
   * Rejects with a `Refusal`, an `EngineDown`, or the reason of the aborted `signal`.
   * A search tells `onSolution` of its first, before it has ruled out others.
   */
  async ask<Op extends Operation>(
    op: Op,
    request: RequestOf<Op>,
    signal?: AbortSignal,
    onSolution?: Job["onSolution"],
  ): Promise<ReplyOf<Op>> {
    signal?.throwIfAborted();
    let abort = () => {};
    const answer = await new Promise<string>((resolve, reject) => {
      const job = {
        request: JSON.stringify({ ...request, op, language }),
        resolve,
        reject,
        onSolution,
      };
      abort = () => {
        this.finish(job).reject(signal?.reason);
        // Python cannot be interrupted without shared memory, which static hosts do not allow.
        if (this.running === job) this.runner?.stop();
      };
      signal?.addEventListener("abort", abort);
      this.queue.push(job);
      this.warm();
    }).finally(() => signal?.removeEventListener("abort", abort));

    const reply: { value: ReplyOf<Op> } | { error: string } = JSON.parse(answer);
    if ("error" in reply) throw new Refusal(reply.error);
    return reply.value;
  }

  /** End the worker, if it has nothing to do, to free its memory. */
  rest(): void {
    if (this.busy || !this.runner?.alive) return;
    this.runner.stop();
    this.state.value = { phase: "idle" };
  }

  private async work(): Promise<void> {
    this.busy = true;
    try {
      await this.start();
      for (let job = this.queue[0]; job; job = this.queue[0]) await this.run(job);
    } catch (error) {
      distrustDownload();
      const reason = `${t`The puzzle engine could not start.`} ${messageOf(error)}`;
      for (const job of this.queue.splice(0)) job.reject(new EngineDown(reason));
      this.busy = false;
      this.state.value = { phase: "failed", reason };
      return;
    }
    this.busy = false;
    this.restLater();
  }

  private restLater(): void {
    clearTimeout(this.idleTimer);
    if (this.keepers.size && !this.hidden) return;
    const wait = this.hidden ? this.expectedUntil - performance.now() : IDLE_MS;
    this.idleTimer = setTimeout(() => this.rest(), wait);
  }

  /** Settle one job, with a new worker for each one that dies on it. */
  private async run(job: Job): Promise<void> {
    for (let tried = 1; ; tried++) {
      const runner = await this.start();
      if (!this.queue.includes(job)) return;
      this.running = job;
      try {
        const answer = await runner.run(job.request);
        return this.finish(job).resolve(answer);
      } catch (error) {
        if (tried < TRIES || !this.queue.includes(job)) continue;
        const reason = `${t`The puzzle engine keeps stopping.`} ${messageOf(error)}`;
        this.finish(job).reject(new EngineDown(reason));
        this.state.value = { phase: "failed", reason };
        return;
      } finally {
        this.running = undefined;
        this.progress.value = null;
      }
    }
  }

  private finish(job: Job): Job {
    this.queue = this.queue.filter((other) => other !== job);
    return job;
  }

  private async start(): Promise<Runner> {
    if (this.runner?.alive) return this.runner;
    this.state.value = { phase: "loading", progress: 0 };
    for (let tried = 1; ; tried++) {
      try {
        if (typeof WebAssembly === "undefined") throw new Error(t`WebAssembly is turned off.`);
        const files = await downloadEngine();
        // A worker that dies with nothing to do is replaced when the next request comes.
        const runner = new Runner(
          () => {
            if (!this.busy) this.state.value = { phase: "idle" };
          },
          (progress) => {
            this.progress.value = progress;
            if (progress.solution) this.running?.onSolution?.(JSON.parse(progress.solution));
          },
        );
        await runner.boot(files);
        this.runner = runner;
        this.state.value = { phase: "ready" };
        return runner;
      } catch (error) {
        if (tried === TRIES) throw error;
      }
    }
  }
}

/** Deals boards. */
export const dealer = new Engine();
/** Gives hints, solves and reads boards, so that none of these waits for a deal. */
export const adviser = new Engine();

/** A hidden tab gives its workers' memory back. */
export function restEnginesWhenHidden(): void {
  const follow = (): void => {
    for (const engine of [dealer, adviser]) engine.setHidden(document.hidden);
  };
  document.addEventListener("visibilitychange", follow);
  follow();
}
