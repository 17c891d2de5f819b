/** What the engine says of a set's boards, since a link holds no answers. It is asked board by board. */
import { signal } from "@preact/signals";
import { adviser, Refusal } from "../engine/client";
import { type Latest, useLatest } from "../engine/latest";
import type { Solved } from "../engine/operations";
import type { BoardJson } from "../play/board";
import { FACTS } from "../play/facts";

/** As many as the editor's first search, so that the two agree. */
const STEPS = 25_000;

interface Verdict {
  status: Solved["status"];
  /** With its grade and an answer, where they are known. */
  board: BoardJson;
}

/** By id. They outlast the page, so a set that has been made is ready to print. */
export const verdicts = signal<ReadonlyMap<string, Verdict>>(new Map());

function note(found: readonly Verdict[]): void {
  const entries = found.map((verdict) => [verdict.board.id, verdict] as const);
  verdicts.value = new Map([...verdicts.value, ...entries]);
}

/** The dealer has proved its own boards. */
export function noteDealt(boards: readonly BoardJson[]): void {
  note(boards.map((board) => ({ status: "unique", board })));
}

export function unchecked(boards: readonly BoardJson[]): BoardJson[] {
  return boards.filter(({ id }) => !verdicts.value.has(id));
}

/** `boards` must read only signals. The reply has an error if the engine is down. */
export function useVerdicts(boards: () => readonly BoardJson[]): Latest<BoardJson, void> {
  return useLatest(
    () => unchecked(boards())[0] ?? null,
    async (board, signal) => {
      try {
        const reply = await adviser.ask("verdict", { board, steps: STEPS }, signal);
        const { status, grade, solutions } = reply;
        note([{ status, board: { ...board, grade: grade ?? undefined, solution: solutions[0] } }]);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        note([{ status: "unknown", board }]);
      }
    },
  );
}

export type Flaw = Exclude<Solved["status"], "unique">;

/** A board that is played from memory is meant to have many solutions. */
export function flawOf({ id, game }: BoardJson): Flaw | null {
  const status = verdicts.value.get(id)?.status ?? "unique";
  return status === "unique" || (status === "multiple" && FACTS[game].fromMemory) ? null : status;
}
