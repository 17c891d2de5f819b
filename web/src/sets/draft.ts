/** The set that is being made. All tabs share it, and every change can be undone. */
import { signal } from "@preact/signals";
import type { BoardJson } from "../play/board";
import { type BoardSet, readSet, spellSet } from "../play/sets";
import { loadSetDraft, type StoredSet, saveSetDraft } from "../store/setDraft";

export const EMPTY_SET: BoardSet = { title: "", boards: [], hints: true, solutions: true };
/** The characters that the steps of Undo may take from localStorage. */
const UNDO_ROOM = 120_000;

interface State extends StoredSet {
  set: BoardSet;
}

function stateOf(stored: StoredSet | null): State {
  try {
    if (stored) return { ...stored, set: readSet(stored.text) };
  } catch {
    // A damaged draft reads as a missing one.
  }
  return { text: spellSet(EMPTY_SET), undo: stored?.undo ?? [], set: EMPTY_SET };
}

export class SetDraft {
  readonly state = signal(stateOf(loadSetDraft()));
  /** The last change was to the title, so more typing belongs to the same step. */
  private typing = false;

  reload(): void {
    this.typing = false;
    this.state.value = stateOf(loadSetDraft());
  }

  /** Throws a `BoardError`, and changes nothing, if the set would be past a limit. */
  change(change: Partial<BoardSet>, typing = false): void {
    const before = this.state.value;
    const set = { ...before.set, ...change };
    const text = spellSet(set);
    const isStep = text !== before.text && !(typing && this.typing);
    if (isStep) this.typing = typing;
    const steps = isStep ? [before.text, ...before.undo] : [...before.undo];
    while (steps.join().length > UNDO_ROOM) steps.pop();
    this.keep({ set, text, undo: steps });
  }

  /** Leaves out those that it holds already, and says how many it has added. */
  add(offered: readonly BoardJson[], change: Partial<BoardSet> = {}): number {
    const held = this.state.value.set.boards;
    const ids = new Set(held.map(({ id }) => id));
    const fresh = offered.filter(({ id }) => !ids.has(id) && ids.add(id));
    this.change({ ...change, boards: [...held, ...fresh] });
    return fresh.length;
  }

  move(from: number, to: number): void {
    const boards = [...this.state.value.set.boards];
    boards.splice(Math.max(to, 0), 0, ...boards.splice(from, 1));
    this.change({ boards });
  }

  remove(index: number): void {
    this.change({ boards: this.state.value.set.boards.filter((_, other) => other !== index) });
  }

  undo(): void {
    const [text, ...undo] = this.state.value.undo;
    this.typing = false;
    if (text) this.keep(stateOf({ text, undo }));
  }

  private keep(state: State): void {
    this.state.value = state;
    saveSetDraft({ text: state.text, undo: state.undo });
  }
}
