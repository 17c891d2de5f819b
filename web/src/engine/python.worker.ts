/** Runs the Python engine on Pyodide, off the page's thread. */

import type { Download, FromWorker, ToWorker } from "./protocol";
import { avoidWasmGcInWebKit } from "./wasmGc";

declare const self: DedicatedWorkerGlobalScope;

type Report = (done: number, doing: string, solution?: string) => void;
let handle: (request: string, report: Report) => string;

async function boot(files: Download): Promise<void> {
  // Pyodide fetches its own files and takes no bytes, so its fetch is answered from the page's
  // download. That also spares it a host's wrong MIME type for wasm, on which it would hang.
  const wasm = new Response(files.wasm.blob, { headers: { "Content-Type": "application/wasm" } });
  self.fetch = async (url) =>
    String(url) === files.stdlib.url ? new Response(files.stdlib.blob) : wasm;
  // When its wasm cannot start, as for want of memory, Pyodide only warns and then waits for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...parts) => {
    const instance = instantiateStreaming(...parts);
    instance.catch(crash);
    return instance;
  };
  avoidWasmGcInWebKit();

  const [{ loadPyodide }, glue] = await Promise.all([
    import(/* @vite-ignore */ files.loader.url) as Promise<typeof import("pyodide")>,
    import(/* @vite-ignore */ files.glue.url),
  ]);
  const python = await loadPyodide({
    createPyodideModule: glue.default,
    indexURL: new URL(".", files.wasm.url).href,
    stdLibURL: files.stdlib.url,
    lockFileContents: await files.index.blob.text(),
    env: { PYTHONPATH: "/engine.zip" },
    fsInit: async (fs) => {
      fs.writeFile("/engine.zip", new Uint8Array(await files.engine.blob.arrayBuffer()));
    },
  });
  handle = python.pyimport("everysquare.bridge").handle;
}

/** The browser frees the lock when this worker ends, however it ends, and so the page finds out. */
function holdForLife(lock: string): Promise<void> {
  return new Promise((held) => {
    const forever = () => new Promise(() => held());
    if (navigator.locks) navigator.locks.request(lock, forever).catch(() => held());
    else held();
  });
}

async function answer(message: ToWorker): Promise<string> {
  if ("request" in message)
    return handle(message.request, (done, doing, solution) =>
      reply({ progress: { done, doing, solution } }),
    );
  await Promise.all([holdForLife(message.lock), boot(message.files)]);
  return "";
}

function reply(message: FromWorker): void {
  self.postMessage(message);
}

function crash(error: unknown): void {
  console.error(error);
  // A Python traceback ends with the line that names the cause.
  const text = error instanceof Error ? error.message : String(error);
  const lines = text.trim().split("\n");
  reply({ crash: lines.at(text.startsWith("Traceback") ? -1 : 0) ?? "" });
}

self.onmessage = ({ data }) => answer(data).then((text) => reply({ answer: text }), crash);
self.onunhandledrejection = (event) => {
  event.preventDefault();
  crash(event.reason);
};
