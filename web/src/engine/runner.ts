/** The life of one worker: it boots, answers one request at a time, and ends. */

import { t } from "@lingui/core/macro";
import type { Download, FromWorker, Progress, ToWorker } from "./protocol";

const BOOT_MS = 60_000;

export class Runner {
  alive = true;
  private readonly worker = new Worker(new URL("./python.worker.ts", import.meta.url), {
    type: "module",
  });
  private waiting?: { resolve(answer: string): void; reject(error: Error): void };

  /** `onDeath` is called if the worker ends in any way but `stop`. */
  constructor(
    private readonly onDeath: () => void,
    onProgress: (progress: Progress) => void,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("crash" in data) this.die(data.crash);
      else if ("progress" in data) onProgress(data.progress);
      else this.waiting?.resolve(data.answer);
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.die(event.message || t`The engine’s script could not be loaded.`);
    };
  }

  async boot(files: Download): Promise<void> {
    const lock = `everysquare worker ${Math.random()}`;
    const late = setTimeout(() => this.die(t`Python did not start within a minute.`), BOOT_MS);
    try {
      await this.send({ files, lock });
    } finally {
      clearTimeout(late);
    }
    // No event tells of a worker that the browser has ended, but its lock comes free. Where locks
    // are forbidden, errors are all there is to go by.
    navigator.locks
      ?.request(lock, () => this.die(t`The browser ended the engine.`))
      .catch(() => {});
  }

  run(request: string): Promise<string> {
    return this.send({ request });
  }

  stop(reason = t`The engine was stopped.`): void {
    this.alive = false;
    this.worker.terminate();
    this.waiting?.reject(new Error(reason));
  }

  private die(reason: string): void {
    if (!this.alive) return;
    this.stop(reason);
    this.onDeath();
  }

  private send(message: ToWorker): Promise<string> {
    return new Promise((resolve, reject) => {
      if (!this.alive) return reject(new Error(t`The engine had already ended.`));
      this.waiting = { resolve, reject };
      this.worker.postMessage(message);
    });
  }
}
