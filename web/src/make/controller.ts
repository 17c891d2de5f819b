/** The editor's parts put together, with the draft kept in step with the store. */
import { t } from "@lingui/core/macro";
import { batch, effect } from "@preact/signals";
import { describeOn } from "../board/describe";
import type { BoardInput } from "../board/SquareView";
import { loadHistory, saveHistory, watchHistory } from "../store/draft";
import { announce } from "../ui/Announcer";
import { Assistant } from "./assistant";
import { Editor } from "./editor";
import { Opener } from "./opener";
import { sketchBoard } from "./sketch";
import type { Tool } from "./tool";
import { toolsFor } from "./tools";

export class Controller {
  readonly editor = new Editor(loadHistory());
  readonly assistant = new Assistant(this.editor);
  readonly opener = new Opener(this.editor, this.assistant);
  private readonly tools = toolsFor(this.editor);

  readonly input: BoardInput = {
    press: (node, point) => {
      this.editor.refused.value = null;
      this.editor.moveCursor(node);
      this.use((tool) => tool.press(node, point));
    },
    drag: (move) => this.use((tool) => tool.drag(move)),
    hover: (node, offset) => this.use((tool) => tool.hover?.(node, offset)),
    release: () => this.use((tool) => tool.release()),
    activate: (node) => {
      this.editor.moveCursor(node);
      this.speaking(() => this.use((tool) => tool.activate(node)));
    },
    focused: (node) => this.editor.moveCursor(node),
  };

  /** Returns the way to stop. */
  start(): () => void {
    const { history, refused } = this.editor;
    let stored = history.peek();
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
        if (refused.value) announce(refused.value.text);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  travel(way: "undo" | "redo"): void {
    if (!this.editor.history.value[way].length) return;
    this.editor.travel(way);
    const count = this.editor.history.value.undo.length;
    announce(way === "undo" ? t`Undone. ${count} to undo.` : t`Redone. ${count} to undo.`);
  }

  /** An explanation or a proposal covers the board, and an edit would cancel a board on its way in. */
  get locked(): boolean {
    const { walk, proposal } = this.assistant;
    return !!(walk.value ?? proposal.value) || this.opener.reading;
  }

  use(act: (tool: Tool) => void): void {
    if (!this.locked) batch(() => act(this.tools[this.editor.tool.value]));
  }

  /** A square that changes under the focus is not read again, so it is announced. */
  speaking(act: () => void): void {
    const { draft, board, cursor, held, picked, tool } = this.editor;
    const state = (): unknown[] => [draft.value, held.value, picked.value];
    const [before, node] = [state(), cursor.value];
    act();
    if (cursor.value !== node || state().every((part, index) => part === before[index])) return;
    const drawing = tool.value === "answer";
    const shown = drawing ? sketchBoard(draft.value, held.value) : board.value;
    const inHand = held.value
      ? t({
          message: "Drawing",
          comment: "Read aloud after a square: a line is being drawn from it.",
        })
      : picked.value !== null &&
        t({ message: "Picked", comment: "Read aloud after a square that has been picked up." });
    const square = describeOn(shown, drawing ? draft.value.lines : [], node);
    announce(inHand ? `${square}. ${inHand}` : square);
  }
}
