/** Fetches the engine's files once, for every worker and for the offline copy. */

import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { Download, EngineLayout } from "./protocol";

/** Written in by the build. */
declare const ENGINE_LAYOUT: EngineLayout;

const STALL_MS = 30_000;

/** The share of the bytes that has arrived, from 0 to 1. */
export const downloaded = signal(0);

let download: Promise<Download> | undefined;
let cache: RequestCache = "default";

export function downloadEngine(): Promise<Download> {
  download ??= fetchAll().catch((error) => {
    download = undefined;
    throw error;
  });
  return download;
}

/** After a failure the files are suspect, and so are the browser's copies of them. */
export function distrustDownload(): void {
  download = undefined;
  cache = "reload";
}

async function fetchAll(): Promise<Download> {
  const files = Object.entries(ENGINE_LAYOUT);
  const total = files.reduce((sum, [, file]) => sum + file.size, 0);
  const stop = new AbortController();
  let received = 0;
  let stall: ReturnType<typeof setTimeout> | undefined;

  function count(bytes: number): void {
    received += bytes;
    // Whole percents, so that the page is not drawn again for every packet.
    downloaded.value = Math.min(1, Math.floor((100 * received) / total) / 100);
    clearTimeout(stall);
    stall = setTimeout(() => stop.abort(), STALL_MS);
  }

  count(0);
  try {
    const fetched = files.map(async ([name, { path, size }]) => {
      const url = new URL(path, document.baseURI).href;
      const blob = await fetchBlob(url, stop.signal, count);
      if (blob.size !== size) throw new Error(t`The server sent a damaged copy of ${path}.`);
      return [name, { url, blob }];
    });
    return Object.fromEntries(await Promise.all(fetched));
  } catch (error) {
    if (stop.signal.aborted) throw new Error(t`The download stalled. Check your connection.`);
    // A TypeError is how fetch reports any trouble with the network.
    if (error instanceof TypeError) throw new Error(t`The download failed. Check your connection.`);
    throw error;
  } finally {
    stop.abort();
    clearTimeout(stall);
  }
}

async function fetchBlob(
  url: string,
  signal: AbortSignal,
  count: (bytes: number) => void,
): Promise<Blob> {
  const response = await fetch(url, { signal, cache, priority: "low" });
  if (!response.ok || !response.body) {
    const [status, path] = [response.status, new URL(url).pathname];
    throw new Error(t`The server answered ${status} for ${path}.`);
  }
  const reader = response.body.getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    count(part.value.length);
  }
  return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
}
