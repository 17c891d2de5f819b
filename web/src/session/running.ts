/** Looks after a session while it is on screen: its clock, its save and its result. */

import { signal } from "@preact/signals";
import { runClock } from "./clock";
import { pause } from "./pausing";
import { Saver } from "./saving";
import type { Session } from "./session";
import { followOtherTabs } from "./tabs";

/** Returns the way to stop. */
export function runSession(session: Session): () => void {
  const hidden = signal(document.hidden);
  const stop = new AbortController();
  const clock = runClock(session, () => !hidden.value);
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
  if (document.hidden) pause(session.input);

  return () => {
    leave();
    stop.abort();
    clock.stop();
    saver.stop();
    stopFollowing();
  };
}
