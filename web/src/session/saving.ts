/** Saves a session after every change, and every second of its clock (A6). */
import { effect, untracked } from "@preact/signals";
import { type Attempt, playedMs } from "../play/attempt";
import { displace, save } from "../store/saves";
import { recordResult } from "./results";
import type { Session } from "./session";

const second = (attempt: Attempt): number => Math.floor(playedMs(attempt) / 1000);

export class Saver {
  /** The game that another tab has since dealt into this slot, which a mere tick must not replace. */
  rival: Attempt | null = null;
  readonly stop: () => void;
  private saved: Attempt;

  constructor(private readonly session: Session) {
    // Saved only now, since the session before it in this slot saves itself as it leaves.
    this.saved = session.attempt.peek();
    save(this.saved);
    this.stop = effect(() => {
      const attempt = session.attempt.value;
      if (attempt.revision !== this.saved.revision || second(attempt) !== second(this.saved))
        untracked(() => this.flush());
    });
  }

  flush(): void {
    const [before, attempt] = [this.saved, this.session.attempt.peek()];
    if (attempt === before) return;
    if (this.rival && attempt.revision !== before.revision) {
      displace(this.rival, attempt);
      this.rival = null;
    }
    this.saved = attempt;
    // The result goes first: were the tab to close between the two, the board could be solved again.
    const looked = attempt.peeks > before.peeks || (attempt.shown && !before.shown);
    if ((attempt.solved && !before.solved) || (this.session.memory && looked))
      recordResult(this.session);
    if (!this.rival) save(attempt);
  }

  /** Take on a state that is stored already. */
  adopt(attempt: Attempt): void {
    this.saved = this.session.attempt.value = attempt;
  }
}
