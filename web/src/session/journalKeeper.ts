import type { Attempt } from "../play/attempt";
import { highlightsOf, markKey, marksOf, NO_JOURNAL, SLIP, withRetreat } from "../play/journal";
import { workOf } from "../play/work";

/** Times the marks on the board, and enters those that are taken back in the attempt's journal. */
export class JournalKeeper {
  private readonly madeAt = new Map<string, number>();
  /** The last change only took marks back, so another that does is more of the same retreat. */
  private retreating = false;

  /** `openedAt` is the clock's reading when the board came on screen. */
  constructor(private readonly openedAt: number) {}

  record(before: Attempt, after: Attempt): Attempt {
    if (before.solved || (before.lines === after.lines && before.notes === after.notes))
      return after;
    const work = workOf(before);
    const [old, now] = [marksOf(work), new Set(marksOf(workOf(after)).map(markKey))];
    const had = new Set(old.map(markKey));
    const made = [...now].filter((key) => !had.has(key));
    for (const key of made) this.madeAt.set(key, after.ms);
    const marks = old
      .filter((mark) => !now.has(markKey(mark)))
      .map((mark) => ({ ...mark, ms: this.stood(markKey(mark), after.ms) }));
    const journal = marks.length
      ? withRetreat(after.journal ?? NO_JOURNAL, { work, marks }, this.retreating)
      : after.journal;
    if (made.length || marks.length) this.retreating = !made.length;
    if (!journal) return after;
    if (!after.solved) return { ...after, journal };
    return { ...after, journal: undefined, highlights: highlightsOf(journal, after.lines) };
  }

  /** A mark that was there when the board opened is no slip. */
  private stood(key: string, now: number): number {
    return Math.max(0, Math.round(now - (this.madeAt.get(key) ?? this.openedAt - SLIP.ms)));
  }
}
