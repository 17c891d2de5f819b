/** Bringing in a board from text, a file, a link or a screenshot. */
import { batch, computed, signal } from "@preact/signals";
import { sizeLabel } from "../play/board";
import { illegalStep } from "../play/check";
import { type Draft, LONGEST_SIDE, sameDraft } from "../play/draft";
import { handToPlay } from "../session/handedBoard";
import type { Picture } from "../sources/picture";
import { type Reading, readSource, type Source, type SourceBoard } from "../sources/read";
import { toast } from "../ui/Announcer";
import type { Assistant } from "./assistant";
import type { Editor } from "./editor";
import { blank, fits, fromJson } from "./edits";

const READING = "Reading…";

export class Opener {
  /** What the dialog holds. It outlasts the dialog, so that a refusal loses nothing typed. */
  readonly text = signal("");
  /** How to read a bare grid. Empty leaves it to the engine. */
  readonly game = signal<Draft["game"] | "">("");
  /** It shows a reading that was refused, or that has several boards to choose from. */
  readonly dialog = signal<Partial<Reading> | null>(null);
  /** The picture under the grid, and whether it is being lined up. It is never stored. */
  readonly picture = signal<Picture | null>(null);
  readonly liningUp = signal(false);
  private readonly opened = signal<{ found: SourceBoard; draft: Draft } | null>(null);

  /** What the source said of the board, for as long as the draft is as it was opened. */
  readonly found = computed((): SourceBoard | undefined => {
    const opened = this.opened.value;
    return opened && sameDraft(opened.draft, this.editor.draft.value) ? opened.found : undefined;
  });
  readonly colours = computed(() => this.opened.value?.found.board.colours);

  constructor(
    private readonly editor: Editor,
    private readonly assistant: Assistant,
  ) {}

  get reading(): boolean {
    return this.assistant.job.value?.doing === READING;
  }

  read(source: Source): Promise<void> {
    if (typeof source === "string") this.text.value = source;
    this.dialog.value = null;
    return this.assistant.run(
      READING,
      (signal) => readSource(source, signal, this.game.value || undefined),
      (reading) => this.receive(reading),
    );
  }

  receive(reading: Reading): void {
    const { boards, problem, picture } = reading;
    if (problem || boards.length > 1) this.dialog.value = reading;
    else if (boards[0]) this.take(boards[0], picture);
    else if (picture) this.trace(picture);
  }

  take(found: SourceBoard, picture?: Picture): void {
    const { board } = found;
    if (!fits(board)) {
      const most = sizeLabel({ width: LONGEST_SIDE, height: LONGEST_SIDE });
      const problem = `This board is ${sizeLabel(board)}, and the editor goes up to ${most}.`;
      this.dialog.value = { problem };
      return;
    }
    const draft = fromJson(board);
    this.begin(draft, picture);
    this.opened.value = { found, draft };
    this.text.value = "";
    toast(draft.game === board.game ? "Board opened." : "Opened with its numbers in view.");
  }

  /** Start an empty board over a picture that could not be read. */
  trace(picture: Picture): void {
    const { game, width, height } = this.editor.draft.value;
    this.begin(blank(game, { width, height }), picture);
    this.liningUp.value = true;
  }

  dismissWarnings(): void {
    const opened = this.opened.value;
    if (opened) this.opened.value = { ...opened, found: { ...opened.found, warnings: [] } };
  }

  /** A board from elsewhere keeps its labels and colours, and its lines if they still fit. */
  play(id: string): void {
    const [found, board] = [this.opened.value?.found, this.editor.board.value];
    const { labels, colours, width, game } = found?.board ?? {};
    if (!found || game !== board.game || !(colours || found.lines)) {
      location.assign(`#/board/${id}`);
      return;
    }
    const { lines = [] } = found;
    handToPlay({
      board: { ...this.editor.json.value, id, labels, colours },
      lines: width === board.width && !illegalStep(board, lines) ? lines : [],
    });
  }

  private begin(draft: Draft, picture: Picture | undefined): void {
    batch(() => {
      this.editor.change(draft);
      this.editor.choose("clues");
      this.assistant.showsAnswer.value = this.liningUp.value = false;
      this.dialog.value = this.opened.value = null;
      this.picture.value = picture ?? null;
    });
  }
}
