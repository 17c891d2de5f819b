import { type Attempt, beginStroke, endStroke } from "../play/attempt";
import type { PlayState } from "./state";

/** The changes made between a press and its release, which Undo takes back together (A9). */
export class Stroke {
  /** How things stood before the stroke first changed anything. */
  private before: Attempt | null = null;

  constructor(private readonly state: PlayState) {}

  add(how: (attempt: Attempt) => Attempt): void {
    this.state.change((attempt) => {
      if (this.before) return how(attempt);
      this.before = attempt;
      return how(beginStroke(attempt));
    });
  }

  end(): void {
    const { before } = this;
    this.before = null;
    if (before) this.state.change((attempt) => endStroke(attempt, before));
  }
}
