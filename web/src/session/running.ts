/** Looks after a session while it is on screen: its clock, its save and its result. */

import { signal } from "@preact/signals";
import { framed, isUnattended } from "../ui/frame";
import { runClock } from "./clock";
import { pause } from "./pausing";
import { Saver } from "./saving";
import type { Session } from "./session";
import { followOtherTabs } from "./tabs";

/** Returns the way to stop. */
export function runSession(session: Session): () => void {
  const hidden = signal(document.hidden);
  const stop = new AbortController();
  // In a frame the clock waits for a touch, unless that would give time to plan a trial or learn a board.
  const waiting = signal(framed && !session.memory && session.slot.mode !== "trial");
  for (const name of ["pointerdown", "keydown", "click"])
    addEventListener(name, () => (waiting.value = false), { capture: true, signal: stop.signal });
  if (document.hidden || isUnattended()) pause(session.input);
  const clock = runClock(session, () => !hidden.value && !waiting.value);
  const saver = new Saver(session);
  const stopFollowing = followOtherTabs(session, saver);

  const leave = (): void => {
    session.input.finger.commit();
    clock.tick();
    saver.flush();
  };
  const onVisibility = (): void => {
    leave();
    hidden.value = document.hidden;
    if (document.hidden) pause(session.input);
  };
  document.addEventListener("visibilitychange", onVisibility, { signal: stop.signal });
  addEventListener("pagehide", leave, { signal: stop.signal });

  return () => {
    leave();
    stop.abort();
    clock.stop();
    saver.stop();
    stopFollowing();
  };
}
