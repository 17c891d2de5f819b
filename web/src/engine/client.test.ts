import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { FromWorker, ToWorker } from "./protocol";

/** Stands in for the worker. It boots by itself unless `boots` is off, and answers when told to. */
class FakeWorker {
  static all: FakeWorker[] = [];
  static boots = true;
  onmessage = (_: { data: FromWorker }) => {};
  ops: string[] = [];
  ended = false;

  constructor() {
    FakeWorker.all.push(this);
  }
  postMessage(message: ToWorker) {
    if ("request" in message) this.ops.push(JSON.parse(message.request).op);
    else if (FakeWorker.boots) queueMicrotask(() => this.onmessage({ data: { answer: "" } }));
  }
  terminate() {
    this.ended = true;
  }
  async answer(reply: object) {
    this.onmessage({ data: { answer: JSON.stringify(reply) } });
    await settle();
  }
  async crash() {
    this.onmessage({ data: { crash: "MemoryError" } });
    await settle();
  }
}

const settle = () => vi.advanceTimersByTimeAsync(0);
const worker = () => FakeWorker.all.at(-1) as FakeWorker;
const fetcher = vi.fn<typeof fetch>();
let client: typeof import("./client");
let engine: import("./client").Engine;

/** The answer or the error, so that neither goes unhandled while the test moves on. */
function ask(op: string, signal?: AbortSignal): Promise<unknown> {
  return engine.ask(op, {}, signal).catch((error) => error);
}

/** A download that arrives only as fast as the test sends it. */
function trickle() {
  const link = { send: (_bytes: number) => {} };
  fetcher.mockImplementation(async (_, init) => {
    const body = new ReadableStream({
      start(stream) {
        link.send = (bytes) => stream.enqueue(new Uint8Array(bytes));
        init?.signal?.addEventListener("abort", () => stream.error(init.signal?.reason));
      },
    });
    return new Response(body);
  });
  return link;
}

beforeEach(async () => {
  vi.resetModules();
  client = await import("./client");
  engine = client.dealer;
  FakeWorker.all = [];
  FakeWorker.boots = true;
  fetcher.mockReset().mockImplementation(async () => new Response(new Uint8Array(100)));
  vi.useFakeTimers();
  vi.stubGlobal("Worker", FakeWorker);
  vi.stubGlobal("fetch", fetcher);
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("document", { baseURI: "http://localhost/games/#/zip" });
  vi.stubGlobal("ENGINE_LAYOUT", { wasm: { path: "engine/python.wasm", size: 100 } });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("nothing is fetched before first use, and both engines share one download", async () => {
  expect(fetcher).not.toHaveBeenCalled();
  client.dealer.warm();
  client.adviser.warm();
  await settle();
  expect(fetcher.mock.calls.map(([url]) => url)).toEqual([
    "http://localhost/games/engine/python.wasm",
  ]);
  expect(FakeWorker.all).toHaveLength(2);
  expect(engine.status.value).toEqual({ phase: "ready" });
});

test("requests run one at a time in order, and a refusal costs no restart", async () => {
  const answers = [ask("first"), ask("second")];
  await settle();
  expect(worker().ops).toEqual(["first"]);
  await worker().answer({ error: "No such game." });
  await worker().answer({ value: 2 });
  expect(await Promise.all(answers)).toStrictEqual([new client.Refusal("No such game."), 2]);
  expect(worker().ops).toEqual(["first", "second"]);
});

test("an aborted request that is waiting is dropped, and the worker lives on", async () => {
  const stop = new AbortController();
  const answers = [ask("first"), ask("second", stop.signal)];
  await settle();
  stop.abort("stale");
  await worker().answer({ value: 1 });
  expect(await Promise.all(answers)).toEqual([1, "stale"]);
  expect(FakeWorker.all).toMatchObject([{ ops: ["first"], ended: false }]);
});

test("a request aborted while Python starts is never sent", async () => {
  const stop = new AbortController();
  const answer = ask("first", stop.signal);
  stop.abort("stale");
  await settle();
  expect(await answer).toBe("stale");
  expect(await ask("late", stop.signal)).toBe("stale");
  expect(FakeWorker.all).toMatchObject([{ ops: [], ended: false }]);
});

test("an aborted request that is running ends its worker, and the next gets a new one", async () => {
  const stop = new AbortController();
  const answers = [ask("endless", stop.signal), ask("next")];
  await settle();
  stop.abort("stale");
  await settle();
  await worker().answer({ value: 2 });
  expect(await Promise.all(answers)).toEqual(["stale", 2]);
  expect(FakeWorker.all).toMatchObject([
    { ops: ["endless"], ended: true },
    { ops: ["next"], ended: false },
  ]);
});

test("a request whose worker dies is tried again", async () => {
  const answer = ask("deal");
  await settle();
  await worker().crash();
  await worker().answer({ value: 1 });
  expect(await answer).toBe(1);
  expect(fetcher).toHaveBeenCalledOnce();
});

test("a request that kills three workers fails alone", async () => {
  const answers = [ask("poison"), ask("next")];
  await settle();
  for (let tried = 0; tried < 3; tried++) await worker().crash();
  await worker().answer({ value: 2 });
  expect(await Promise.all(answers)).toStrictEqual([
    new client.EngineDown("The puzzle engine keeps stopping. MemoryError"),
    2,
  ]);
  expect(engine.status.value).toEqual({ phase: "ready" });
});

test("a boot that hangs times out, and asking again tries again", async () => {
  FakeWorker.boots = false;
  const answer = ask("deal");
  await vi.runAllTimersAsync();
  const reason = "The puzzle engine could not start. Python did not start within a minute.";
  expect(await answer).toStrictEqual(new client.EngineDown(reason));
  expect(engine.status.value).toEqual({ phase: "failed", reason });
  expect(FakeWorker.all.every(({ ended }) => ended)).toBe(true);

  FakeWorker.boots = true;
  const again = ask("deal");
  await settle();
  await worker().answer({ value: 1 });
  expect(await again).toBe(1);
});

test.each([
  ["answered 404 for /games/engine/python.wasm", async () => new Response("", { status: 404 })],
  ["damaged copy of engine/python.wasm", async () => new Response("<!doctype html>")],
  ["download failed", () => Promise.reject(new TypeError("Failed to fetch"))],
])("a bad download is named: %s", async (cause, respond) => {
  fetcher.mockImplementation(respond);
  const answer = ask("deal");
  await vi.runAllTimersAsync();
  expect(String(await answer)).toContain(cause);
  expect(FakeWorker.all).toEqual([]);
});

test("progress follows the bytes, and only a download that stalls is given up", async () => {
  const link = trickle();
  const answer = ask("deal");
  for (const progress of [0.225, 0.45, 0.675]) {
    await vi.advanceTimersByTimeAsync(20_000);
    link.send(25);
    await settle();
    expect(engine.status.value).toEqual({ phase: "loading", progress: expect.closeTo(progress) });
  }
  await vi.runAllTimersAsync();
  expect(String(await answer)).toContain("stalled");
});

test("rest ends a worker only if it is idle", async () => {
  ask("deal");
  await settle();
  engine.rest();
  expect(worker().ended).toBe(false);
  await worker().answer({ value: 1 });
  engine.rest();
  expect(worker().ended).toBe(true);
  expect(engine.status.value).toEqual({ phase: "idle" });
});

test("rest straight after an answer ends the worker", async () => {
  engine.ask("deal", {}).then(() => engine.rest());
  await settle();
  await worker().answer({ value: 1 });
  expect(worker().ended).toBe(true);
});

test("a worker rests after two minutes without a request, and the next request wakes one", async () => {
  for (const _ of [1, 2]) {
    ask("hint");
    await settle();
    await worker().answer({ value: 1 });
    await vi.advanceTimersByTimeAsync(119_000);
  }
  expect(FakeWorker.all).toMatchObject([{ ended: false }]);
  await vi.advanceTimersByTimeAsync(1000);
  const answer = ask("hint");
  await settle();
  await worker().answer({ value: 2 });
  expect(await answer).toBe(2);
  expect(FakeWorker.all).toMatchObject([{ ended: true }, { ended: false }]);
});

test("a slow request's progress shows until it is answered", async () => {
  const answer = ask("hint");
  await settle();
  const progress = { done: 0.5, doing: "Reasoning…" };
  worker().onmessage({ data: { progress } });
  expect(engine.progress.value).toEqual(progress);
  await worker().answer({ value: 1 });
  expect(await answer).toBe(1);
  expect(engine.progress.value).toBeNull();
});

test("a kept worker outlasts idleness, rests while hidden, and is prepared again after", async () => {
  const prepare = vi.fn(() => engine.warm());
  const release = engine.keep(prepare);
  await vi.advanceTimersByTimeAsync(600_000);
  expect(FakeWorker.all).toMatchObject([{ ended: false }]);
  engine.setHidden(true);
  await settle();
  engine.setHidden(false);
  await settle();
  expect(FakeWorker.all).toMatchObject([{ ended: true }, { ended: false }]);
  expect(prepare).toHaveBeenCalledTimes(2);
  release();
  await vi.advanceTimersByTimeAsync(120_000);
  expect(worker().ended).toBe(true);
});

test("a first solution is told before the answer", async () => {
  const onSolution = vi.fn();
  void engine.ask("solve", {}, undefined, onSolution);
  await settle();
  worker().onmessage({ data: { progress: { done: 0.5, doing: "", solution: "[[[0,0]]]" } } });
  expect(onSolution).toHaveBeenCalledExactlyOnceWith([[[0, 0]]]);
});
