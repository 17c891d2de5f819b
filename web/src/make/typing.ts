/** Typing a clue onto the square under the cursor. */

import { t } from "@lingui/core/macro";
import type { DraftHistory } from "../play/draft";
import { byLines } from "../play/rules";
import { NO_CLUE, putClue, putLetter, takesClue } from "./clues";
import type { Editor } from "./editor";

/** A digit joins the one before it on the same square if it comes within this time. */
const SAME_NUMBER_MS = 1200;

/** The function returned takes a key and when it was pressed, and says whether it was a clue. */
export function typist(editor: Editor): (key: string, at: number) => boolean {
  let last: { node: number; at: number; value: number; before: DraftHistory; after: DraftHistory };

  const letter = (key: string): void => {
    const [draft, node] = [editor.draft.value, editor.cursor.value];
    const changed = putLetter(draft, node, key);
    const pair = key.toUpperCase();
    if (changed !== draft) editor.change(changed);
    else editor.refuse(t`${pair} has both its dots.`, node);
  };

  const digit = (key: string, at: number): void => {
    const [node, { size }] = [editor.cursor.value, editor.board.value];
    const joins =
      last?.node === node && last.after === editor.history.value && at - last.at < SAME_NUMBER_MS;
    const value = (joins ? 10 * last.value : 0) + Number(key);
    if (value < 1 || value > size) {
      editor.refuse(t`Numbers on this board run from 1 to ${size}.`, node);
      return;
    }
    if (joins) editor.replace(last.before);
    const before = editor.history.value;
    editor.change(putClue(before.draft, node, value));
    last = { node, at, value, before, after: editor.history.value };
  };

  const typingOf = byLines({ keys: /^\d$/, type: digit }, { keys: /^[a-z]$/i, type: letter });

  return (key, at) => {
    const [{ keys, type }, node] = [typingOf(editor.board.value), editor.cursor.value];
    if (!keys.test(key)) return false;
    if (takesClue(editor.draft.value, node)) type(key, at);
    else editor.refuse(NO_CLUE, node);
    return true;
  };
}
