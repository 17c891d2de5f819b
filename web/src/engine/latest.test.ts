import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Latest } from "./latest";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function following() {
  const question = signal<string | null>("a");
  const asked: { about: string; stop: AbortSignal; answer(): void; fail(): void }[] = [];
  const latest = new Latest(
    () => question.value,
    (about, stop) =>
      new Promise<string>((resolve, reject) => {
        stop.addEventListener("abort", () => reject(stop.reason));
        asked.push({
          about,
          stop,
          answer: () => resolve(`${about}!`),
          fail: () => reject(new Error("No.")),
        });
      }),
  );
  latest.start();
  const settle = async (how: "answer" | "fail" = "answer"): Promise<void> => {
    asked.at(-1)?.[how]();
    await vi.advanceTimersByTimeAsync(0);
  };
  return { question, asked, latest, settle };
}

test("a stale answer is never shown, and questions that were overtaken are never asked", async () => {
  const { question, asked, latest, settle } = following();
  question.value = "b";
  question.value = "c";
  await settle();
  expect(latest.reply.value).toBeNull();
  await settle();
  expect(latest.reply.value).toEqual({ value: "c!" });
  expect(asked.map(({ about, stop }) => [about, stop.aborted])).toEqual([
    ["a", false],
    ["c", false],
  ]);
  question.value = null;
  expect([latest.reply.value, asked.length]).toEqual([null, 2]);
});

test("a slow request is stopped only while it is out of date", async () => {
  const { question, asked, latest, settle } = following();
  question.value = "b";
  question.value = "a";
  await vi.advanceTimersByTimeAsync(60_000);
  expect(asked[0]?.stop.aborted).toBe(false);
  question.value = "b";
  await vi.advanceTimersByTimeAsync(60_000);
  expect(asked[0]?.stop.aborted).toBe(true);
  await settle();
  expect(latest.reply.value).toEqual({ value: "b!" });
});

test("a failure is told, and tried again on request", async () => {
  const { asked, latest, settle } = following();
  await settle("fail");
  expect([latest.reply.value, asked.length]).toEqual([{ error: "No." }, 1]);
  latest.askAgain();
  await settle();
  expect(latest.reply.value).toEqual({ value: "a!" });
});
