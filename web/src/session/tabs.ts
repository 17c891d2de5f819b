import { playedMs } from "../play/attempt";
import { watchSave } from "../store/saves";
import type { Saver } from "./saving";
import type { Session } from "./session";

/** Keep up with another tab that plays the same slot. Returns the way to stop. */
export function followOtherTabs(session: Session, saver: Saver): () => void {
  return watchSave(session.slot, (other) => {
    const own = session.attempt.peek();
    saver.rival = other.uid === own.uid ? null : other;
    if (saver.rival) return;
    if (other.revision > own.revision) {
      session.input.release();
      saver.adopt(other);
    } else if (other.revision === own.revision && playedMs(other) > playedMs(own)) {
      saver.adopt({ ...own, ms: other.ms, previewMs: other.previewMs, peekMs: other.peekMs });
    }
  });
}
