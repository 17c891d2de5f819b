/** Why the last thing tried was not done (A11), in play and in the editor alike. */
import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { Node } from "../play/board";
import type { FaultCode } from "../play/check";

const SHOWN_MS = 3000;

export class Refusals<Why extends { node: Node }> {
  /** A new `key` flashes the square again. */
  readonly last = signal<(Why & { key: number }) | null>(null);
  private count = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  add(why: Why): void {
    this.last.value = { ...why, key: ++this.count };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.clear(), SHOWN_MS);
  }

  clear(): void {
    this.last.value = null;
  }
}

/** The words for a step that the grid refuses, whatever the clues are. */
export function stepRefusal(code: FaultCode): string {
  switch (code) {
    case "off-board":
      return t`That is the edge of the board.`;
    case "not-beside":
      return t`Go on from the end of the line.`;
    case "bridge-turn":
      return t`A line goes straight over a bridge.`;
    case "wall":
      return t`A wall is in the way.`;
    default:
      return t`A line cannot use a square twice.`;
  }
}
