/** Looks after a table while it is on screen: its clock, its save and its result. */
import { effect, signal, untracked } from "@preact/signals";
import { type Attempt, advance } from "../play/attempt";
import { localDay } from "../play/dates";
import { resultOf } from "../play/records";
import { addResult } from "../store/results";
import { save, watchSave } from "../store/saves";
import type { Table } from "./table";

const TICK_MS = 100;

/** Returns the way to stop. */
export function attend(table: Table): () => void {
  const hidden = signal(document.hidden);
  const stop = new AbortController();
  const clock = runClock(table, () => !hidden.value);
  const saving = keepSaved(table);

  const leave = (): void => {
    clock.tick();
    saving.flush();
  };
  const onVisibility = (): void => {
    leave();
    hidden.value = document.hidden;
    if (document.hidden) table.stepAway();
  };
  document.addEventListener("visibilitychange", onVisibility, { signal: stop.signal });
  addEventListener("pagehide", leave, { signal: stop.signal });
  if (document.hidden) table.stepAway();

  return () => {
    leave();
    stop.abort();
    clock.stop();
    saving.stop();
  };
}

/** Time comes from `performance.now`, which a change of the system's time does not move (A10). */
function runClock(table: Table, visible: () => boolean): { tick(): void; stop(): void } {
  let last: number | null = null;
  const now = (): number => Math.floor(performance.now());
  const tick = (): void => {
    if (last === null) return;
    const ms = now() - last;
    last += ms;
    if (ms > 0) table.attempt.value = advance(table.attempt.peek(), ms);
  };
  table.beforeChange = tick;
  const stop = effect(() => {
    const phase = table.phase.value;
    if (!visible() || phase === "paused" || phase === "solved") {
      last = null;
      return;
    }
    last ??= now();
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  });
  return { tick, stop };
}

function keepSaved(table: Table): { flush(): void; stop(): void } {
  let saved = table.attempt.peek();
  /** Another tab has dealt a new board into this slot, which a mere tick must not replace. */
  let superseded = false;

  // Saved only now, since the table before it in this slot saves itself as it leaves.
  save(saved);

  const store = (attempt: Attempt): void => {
    const before = saved;
    superseded &&= attempt.revision === before.revision;
    saved = attempt;
    // The result goes first: were the tab to close between the two, the board could be solved again.
    if ((attempt.solved && !before.solved) || attempt.peeks > before.peeks) record(table);
    if (!superseded) save(attempt);
  };
  const second = ({ ms, previewMs }: Attempt): number => Math.floor((ms - previewMs) / 1000);

  const stopSaving = effect(() => {
    const attempt = table.attempt.value;
    if (attempt.revision !== saved.revision || second(attempt) !== second(saved)) {
      untracked(() => store(attempt));
    }
  });
  const stopWatching = watchSave(table.slot, (other) => {
    superseded = other.uid !== saved.uid;
    if (superseded || other.revision <= saved.revision) return;
    table.release();
    saved = other;
    table.attempt.value = other;
  });
  return {
    flush: () => table.attempt.peek() !== saved && store(table.attempt.peek()),
    stop: () => {
      stopSaving();
      stopWatching();
    },
  };
}

/** Store how the attempt stands, if it is of a kind that sets records. */
export function record(table: Table): void {
  const result = resultOf(table.board, table.attempt.peek(), Date.now(), localDay(new Date()));
  if (result) addResult(result);
}
