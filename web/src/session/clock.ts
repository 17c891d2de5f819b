import { effect } from "@preact/signals";
import { advance } from "../play/attempt";
import { guardAgainstLateTaps } from "../ui/doubles";
import type { Session } from "./session";

const TICK_MS = 100;

/** Time comes from `performance.now`, which a change of the system's time does not move (A10). */
export function runClock(session: Session, visible: () => boolean): { tick(): void; stop(): void } {
  let last: number | null = null;
  const now = (): number => Math.floor(performance.now());
  const tick = (): void => {
    if (last === null) return;
    const ms = now() - last;
    last += ms;
    if (ms <= 0) return;
    const before = session.attempt.peek();
    const after = advance(before, ms);
    if (before.previewMs && !after.previewMs) guardAgainstLateTaps();
    session.attempt.value = after;
  };
  session.beforeChange = tick;
  const stop = effect(() => {
    const phase = session.phase.value;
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
