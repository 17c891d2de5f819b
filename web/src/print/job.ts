/** What the print page is printing: one board, a set from its address, or a set that it deals. */
import { computed, effect, signal } from "@preact/signals";
import { type BoardJson, toBoard, toLines, toSquareLines } from "../play/board";
import { isSolved } from "../play/check";
import { fromId } from "../play/ids";
import { type BoardSet, readSet, setCode, spellSet } from "../play/sets";
import { Dealing } from "../sets/dealing";
import { EMPTY_SET } from "../sets/draft";
import { unchecked, verdicts } from "../sets/verdicts";
import { loadHistory } from "../store/draft";
import {
  adoptOldPacks,
  asPrinted,
  boardsOf,
  type Layout,
  loadAnswer,
  loadDeal,
  loadLayout,
  saveDeal,
  saveLayout,
} from "../store/printing";
import { messageOf } from "../ui/words";
import { firstLayout } from "./LayoutFields";

/** Safari refuses a page that changes its address as often as a title is typed. */
const TYPING_MS = 400;

export class Job {
  readonly dealing: Dealing | null = null;
  readonly layout;
  private readonly given: BoardSet;
  private readonly listed = signal<readonly BoardJson[]>([]);

  /** Those that came with no answer. */
  readonly toCheck = computed(() => this.listed.value.filter(({ solution }) => !solution));

  /** Empty until all are ready. */
  readonly boards = computed((): readonly BoardJson[] => {
    const { dealing } = this;
    if (dealing) return dealing.running.value || dealing.badCount.value ? [] : dealing.boards.value;
    if (unchecked(this.toCheck.value).length) return [];
    return this.listed.value.map((board) =>
      board.solution ? board : (verdicts.value.get(board.id)?.board ?? board),
    );
  });

  readonly set = computed(
    (): BoardSet => ({ ...this.given, title: this.layout.value.title, boards: this.boards.value }),
  );

  /** The text of the set's link, or why it can have none. */
  readonly link = computed((): { text?: string; problem?: string } => {
    try {
      return this.boards.value.length ? { text: spellSet(this.set.value) } : {};
    } catch (error) {
      return { problem: messageOf(error) };
    }
  });

  /** With neither an `id` nor a set's `text`, it deals. Throws a `BoardError` for a bad id. */
  constructor(
    private readonly id: string | null,
    text: string | null,
  ) {
    adoptOldPacks();
    this.given = text ? readSet(text) : { ...EMPTY_SET, boards: id ? [fromId(id)] : [] };
    const layout = id ? firstLayout(1) : (loadLayout() ?? firstLayout(4));
    this.layout = signal(text ? { ...layout, title: this.given.title } : layout);
    const last = loadDeal();
    // A reload of what was just dealt goes on as before.
    const isLast = last && setCode(boardsOf(last)) === setCode(this.given.boards);
    if (!id && (!text || isLast)) this.dealing = new Dealing(last);
  }

  arrange(change: Partial<Layout>): void {
    this.layout.value = { ...this.layout.value, ...change };
    // The title belongs to the set, and the one that is stored to the set last dealt.
    const title = this.dealing ? this.layout.value.title : (loadLayout()?.title ?? "");
    if (!this.id) saveLayout({ ...this.layout.value, title });
  }

  /** Returns the way to stop. */
  start(): () => void {
    const { dealing } = this;
    // A set that was stopped short may have been printed so, and more boards would renumber it.
    if (dealing && !dealing.boards.value.length) void dealing.run();
    if (!dealing)
      void asPrinted(this.given.boards).then((boards) => {
        this.listed.value = withSettersAnswers(boards);
      });
    const stops = [
      effect(() => void (dealing && saveDeal(dealing.deal.value))),
      this.id ? () => {} : this.keepAddress(),
    ];
    return () => {
      for (const stop of stops) stop();
      dealing?.stop();
    };
  }

  private keepAddress(): () => void {
    let [address, shown] = [location.hash, this.boards.peek()];
    return effect(() => {
      const [{ text }, boards] = [this.link.value, this.boards.value];
      const show = (): void => {
        // The player may just have left by a link.
        if (!text || location.hash !== address) return;
        [address, shown] = [`#/print/set/${text}`, boards];
        history.replaceState(history.state, "", address);
      };
      if (boards !== shown || !address.includes("/set/")) return show();
      const timer = setTimeout(show, TYPING_MS);
      return () => clearTimeout(timer);
    });
  }
}

/** A board may have several solutions, of which the setter chose or drew one in the editor. */
function withSettersAnswers(boards: readonly BoardJson[]): BoardJson[] {
  const [chosen, draft] = [loadAnswer(), loadHistory()?.draft];
  const drawn = draft && toSquareLines(draft, draft.lines);
  return boards.map((board) => {
    const solution = chosen?.id === board.id ? chosen.solution : drawn;
    const solves = solution?.length && isSolved(toBoard(board), toLines(board, solution));
    return solves ? { ...board, solution } : board;
  });
}
