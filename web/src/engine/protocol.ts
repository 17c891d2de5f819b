/** What the build, the page and the engine's worker tell each other. */

export type EngineFile = "loader" | "glue" | "wasm" | "index" | "stdlib" | "engine";

/** Where the build put each file, from the site's root, and its size in bytes. */
export type EngineLayout = Record<EngineFile, { path: string; size: number }>;

export type Download = Record<EngineFile, { url: string; blob: Blob }>;

/** First the files and the name of a lock to hold for life, then requests as JSON. */
export type ToWorker = { files: Download; lock: string } | { request: string };

/** How far a slow request has got: a share from 0 to 1, and a sentence for the player. */
export interface Progress {
  done: number;
  doing: string;
  /** A search's first solution, as JSON. */
  solution?: string | undefined;
}

/** One answer a message: to the files an empty one, to a request the bridge's JSON. */
export type FromWorker = { answer: string } | { crash: string } | { progress: Progress };
