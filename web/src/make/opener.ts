/** Bringing in a board from text, a file, a link or a screenshot. */
import { t } from "@lingui/core/macro";
import { batch, computed, signal } from "@preact/signals";
import { sizeLabel } from "../play/board";
import { illegalStep } from "../play/check";
import { type Draft, LONGEST_SIDE, sameDraft } from "../play/draft";
import { playFrom } from "../sources/handover";
import {
  type Reading,
  readSource,
  type Source,
  type SourceBoard,
  warningsOf,
} from "../sources/read";
import { toast } from "../ui/Announcer";
import type { Assistant } from "./assistant";
import type { Editor } from "./editor";
import { fits, fromJson } from "./edits";

export class Opener {
  /** What the dialog holds. It outlasts the dialog, so that a refusal loses nothing typed. */
  readonly text = signal("");
  /** How to read a bare grid. Empty leaves it to the engine. */
  readonly game = signal<Draft["game"] | "">("");
  /** It shows a reading that was refused, or that has several boards to choose from. */
  readonly dialog = signal<Reading | null>(null);
  /** The reading whose picture lies under the grid. It is never stored. */
  readonly pictured = signal<Reading | null>(null);
  private readonly opened = signal<{ source: SourceBoard; draft: Draft } | null>(null);

  private lastRead?: AbortSignal;

  /** What the source said of the board, for as long as the draft is as it was opened. */
  readonly source = computed((): SourceBoard | undefined => {
    const opened = this.opened.value;
    return opened && sameDraft(opened.draft, this.editor.draft.value) ? opened.source : undefined;
  });

  constructor(
    private readonly editor: Editor,
    private readonly assistant: Assistant,
  ) {}

  get reading(): boolean {
    const job = this.assistant.job.value;
    return job !== null && job.stop.signal === this.lastRead;
  }

  ask(): void {
    this.dialog.value = { boards: [] };
  }

  read(source: Source): Promise<void> {
    if (typeof source === "string") this.text.value = source;
    this.dialog.value = null;
    return this.assistant.run(
      t`Reading…`,
      (signal) => {
        this.lastRead = signal;
        return readSource(source, signal, this.game.value || undefined);
      },
      (reading) => this.receive(reading),
    );
  }

  receive(reading: Reading): void {
    const [first, second] = reading.boards;
    if (first && !second) this.take(first, reading);
    else this.dialog.value = reading;
  }

  take(source: SourceBoard, reading: Reading): void {
    const { board, problem } = source;
    if (!fits(board)) {
      const most = sizeLabel({ width: LONGEST_SIDE, height: LONGEST_SIDE });
      const size = sizeLabel(board);
      const problem = t`This board is ${size}, and the editor goes up to ${most}.`;
      this.dialog.value = { boards: [], problem };
      return;
    }
    const draft = fromJson(board);
    const warnings = [...(problem ? [problem] : []), ...warningsOf(source, reading)];
    batch(() => {
      this.editor.change(draft);
      this.editor.choose("clues");
      this.assistant.showsAnswer.value = false;
      this.dialog.value = null;
      this.pictured.value = reading.picture ? reading : null;
      this.opened.value = { source: { ...source, warnings }, draft };
      this.text.value = "";
    });
    toast(draft.game === board.game ? t`Board opened.` : t`Opened with its numbers in view.`);
  }

  dismissWarnings(): void {
    const opened = this.opened.value;
    if (opened) this.opened.value = { ...opened, source: { ...opened.source, warnings: [] } };
  }

  /** A board from elsewhere keeps its labels and colours, and its lines if they still fit. */
  play(id: string): void {
    const [source, board] = [this.opened.value?.source, this.editor.board.value];
    const fitting = source?.board.game === board.game && source.board.width === board.width;
    const lines = fitting && source.lines && !illegalStep(board, source.lines) && source.lines;
    if (lines || board.colours || board.labels)
      playFrom({ ...this.editor.json.value, id }, lines || []);
    else location.assign(`#/board/${id}`);
  }
}
