/** What the engine does for the setter, beyond its analysis: mending a board, and choosing clues. */
import { t } from "@lingui/core/macro";
import { computed, effect, signal, untracked } from "@preact/signals";
import { type Lines, toSquareLines } from "../play/board";
import { type Draft, sameDraft } from "../play/draft";
import { Analysis } from "./analysis";
import { lacking } from "./clues";
import type { Editor } from "./editor";
import { fromJson, memoryGameOf, stylingOf, toJson } from "./edits";
import { answersOf } from "./verdict";
import type { Walkthrough } from "./Walkthrough";

/** Additions laid over the board, to accept or decline. */
export interface Proposal {
  draft: Draft;
  grade: string | undefined;
  numbersOnly: boolean;
}

/** Short enough that the next edit seldom has to wait for the last one's search, or stop it. */
const FIRST_STEPS = 25_000;

/** What was open when the editor was left, as for a technique's page. */
let lastOpen: { draft: Draft; walk: Walkthrough | null; proposal: Proposal | null } | undefined;

export class Assistant extends Analysis {
  readonly proposal = signal<Proposal | null>(null);
  private readonly swapped = signal(false);

  /** The chosen answer, then its rival, as far as either is known. */
  readonly answers = computed((): Lines[] => {
    const { board, draft } = this.editor;
    const solutions = this.solutions.value;
    const known = this.verdict.value || solutions.length;
    const answers = known ? answersOf(board.value, draft.value.lines, solutions) : [];
    return this.swapped.value ? answers.toReversed() : answers;
  });

  constructor(private readonly editor: Editor) {
    const whole = () => (lacking(editor.draft.value) ? null : editor.json.value);
    super(whole, { op: "verdict", steps: FIRST_STEPS });
    if (!lastOpen || !sameDraft(lastOpen.draft, editor.draft.peek())) return;
    this.walk.value = lastOpen.walk;
    this.proposal.value = lastOpen.proposal;
  }

  override start(): () => void {
    const stopAnalysis = super.start();
    const stopWatching = effect(() => {
      // Whatever was begun or shown was for the draft as it stood.
      void this.editor.draft.value;
      return () => untracked(() => this.forget());
    });
    return () => {
      const { editor, walk, proposal } = this;
      lastOpen = { draft: editor.draft.peek(), walk: walk.peek(), proposal: proposal.peek() };
      stopAnalysis();
      stopWatching();
    };
  }

  override close(): void {
    super.close();
    this.proposal.value = null;
  }

  override run: Analysis["run"] = (...job) => {
    this.editor.drop();
    return super.run(...job);
  };

  swapAnswers(): void {
    const proposal = this.proposal.value;
    this.swapped.value = !this.swapped.value;
    if (proposal) this.makeUnique(proposal.numbersOnly);
    else this.showsAnswer.value = true;
  }

  /** `numbersOnly` mends it as a game from memory, which has no walls, so that it can be played so. */
  makeUnique(numbersOnly = false): void {
    const game = numbersOnly && memoryGameOf(this.editor.draft.value);
    const board = { ...this.editor.json.value, ...(game && { game }) };
    const request = { board, answer: toSquareLines(board, this.answers.value[0] ?? []) };
    this.ask(t`Looking for a few additions…`, "make_unique", request, (json) => {
      const draft = fromJson({ ...json, ...stylingOf(board) });
      this.proposal.value = { draft, grade: json.grade, numbersOnly };
    });
  }

  chooseClues(): void {
    const draft = this.editor.draft.value;
    const { clues: _, ...bare } = toJson(draft);
    const request = { ...bare, lines: toSquareLines(draft, draft.lines) };
    this.ask(t`Choosing the clues…`, "clues_for", request, (json) => {
      this.editor.change(fromJson(json));
      this.editor.choose("clues");
    });
  }

  private forget(): void {
    this.close();
    this.swapped.value = false;
  }
}
