/** The editor's parts put together, and joined to the page: storage, keys, paste and drop. */
import { batch, effect } from "@preact/signals";
import { type BoardInput, focusBoard } from "../board/BoardView";
import { describe } from "../board/describe";
import { ARROWS, historyKey } from "../board/keys";
import { towards } from "../play/board";
import { loadHistory, saveHistory, watchHistory } from "../store/draft";
import { announce } from "../ui/Announcer";
import { Assistant } from "./assistant";
import { Editor } from "./editor";
import { Opener } from "./opener";
import { sketchBoard } from "./sketch";
import { type Tool, toolsFor } from "./tools";
import { typist } from "./typing";

const REFUSAL_MS = 3000;

export class Workshop {
  readonly editor = new Editor(loadHistory());
  readonly assistant = new Assistant(this.editor);
  readonly opener = new Opener(this.editor, this.assistant);
  private readonly tools = toolsFor(this.editor);
  private readonly type = typist(this.editor);

  readonly input: BoardInput = {
    press: (square, point) => {
      this.editor.refused.value = null;
      this.editor.moveCursor(square);
      this.use((tool) => tool.press(square, point));
    },
    drag: (move) => this.use((tool) => tool.drag(move)),
    hover: (square, offset) => this.use((tool) => tool.hover?.(square, offset)),
    release: () => this.use((tool) => tool.release()),
    activate: (square) => {
      this.editor.moveCursor(square);
      this.speaking(() => this.use((tool) => tool.activate(square)));
    },
    focused: (square) => this.editor.moveCursor(square),
  };

  /** Returns the way to stop. */
  start(): () => void {
    const { history, refused } = this.editor;
    let stored = history.peek();
    const listening = new AbortController();
    const stops = [
      this.assistant.start(),
      watchHistory((theirs) => {
        stored = theirs;
        this.editor.replace(theirs);
      }),
      effect(() => {
        if (history.value === stored) return;
        stored = history.value;
        saveHistory(stored);
      }),
      effect(() => {
        if (!refused.value) return;
        announce(refused.value.text);
        const timer = setTimeout(() => (refused.value = null), REFUSAL_MS);
        return () => clearTimeout(timer);
      }),
      () => listening.abort(),
    ];
    this.listen(listening.signal);
    return () => {
      for (const stop of stops) stop();
    };
  }

  travel(way: "undo" | "redo"): void {
    if (!this.editor.history.value[way].length) return;
    this.editor.travel(way);
    announce(
      `${way === "undo" ? "Undone" : "Redone"}. ${this.editor.history.value.undo.length} to undo.`,
    );
  }

  private use(act: (tool: Tool) => void): void {
    if (!this.assistant.review.value) batch(() => act(this.tools[this.editor.tool.value]));
  }

  /** A square that changes under the focus is not read again, so it is announced. */
  private speaking(act: () => void): void {
    const { draft, board, cursor, held, tool } = this.editor;
    const [before, square] = [draft.value, cursor.value];
    act();
    if (draft.value === before || cursor.value !== square) return;
    const drawing = tool.value === "answer";
    const shown = drawing ? sketchBoard(draft.value, held.value) : board.value;
    announce(describe(shown, drawing ? draft.value.lines : [], square, "shown"));
  }

  private listen(signal: AbortSignal): void {
    const on = <Name extends keyof DocumentEventMap>(
      name: Name,
      handled: (event: DocumentEventMap[Name], target: Element) => boolean,
    ): void => {
      const listener = (event: DocumentEventMap[Name]): void => {
        const target = event.target instanceof Element ? event.target : document.body;
        if (handled(event, target)) event.preventDefault();
      };
      document.addEventListener(name, listener, { signal });
    };
    const inDialog = (): boolean => document.querySelector("dialog[open]") !== null;
    const open = (source: string | Blob | undefined): boolean => {
      if (source) void this.opener.read(source);
      return !!source;
    };
    on("keydown", (event, target) => !inDialog() && this.onKey(event, target));
    on("paste", ({ clipboardData: data }) => {
      return !inDialog() && open(data?.getData("text/plain") || data?.files[0]);
    });
    // Left alone, a dropped file would take the place of the page.
    on("dragover", ({ dataTransfer }) => !!dataTransfer?.types.includes("Files"));
    on("drop", ({ dataTransfer }) => open(dataTransfer?.files[0]));
  }

  private onKey(event: KeyboardEvent, target: Element): boolean {
    const { editor, assistant } = this;
    const { key } = event;
    const way = historyKey(event);
    if (way) this.travel(way);
    if (event.ctrlKey || event.metaKey || event.altKey) return way !== null;
    if (key === "Escape") {
      editor.drop();
      assistant.close();
      focusBoard();
      return true;
    }
    const [direction, review] = [ARROWS[key], assistant.review.value];
    if (review?.kind === "explanation" && (direction === "left" || direction === "right")) {
      assistant.goTo(review.at + (direction === "left" ? -1 : 1));
      return true;
    }
    // The slider takes its own keys, and so does a text too long for its box.
    if (target.matches("input, .saying")) return false;
    const presses = key === "Enter" || key === " ";
    if (presses && target.closest("a, button:not([data-cell])")) return false;

    let known = true;
    this.speaking(() => {
      if (direction && review)
        editor.moveCursor(towards(editor.draft.value, editor.cursor.value, direction));
      else if (direction) this.use((tool) => tool.arrow(direction, event.shiftKey));
      else if (presses) this.use((tool) => event.repeat || tool.activate(editor.cursor.value));
      else if (key === "Delete" || key === "Backspace") this.use((tool) => tool.erase());
      else known = !review && editor.tool.value !== "answer" && this.type(key, event.timeStamp);
    });
    if (known) focusBoard();
    return known;
  }
}
