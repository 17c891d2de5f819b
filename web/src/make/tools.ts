/** What a pointer or a key does on the board, with each tool. */
import { t } from "@lingui/core/macro";
import { batch } from "@preact/signals";
import {
  beside,
  type Direction,
  endOf,
  type Link,
  type Node,
  OFF_BOARD,
  towards,
  walled,
} from "../play/board";
import type { FaultCode } from "../play/check";
import { drag } from "../play/drag";
import { centre, cursorTowards, linkNear } from "../play/geometry";
import type { Outcome } from "../play/pen";
import { LineKeys, type PenMove } from "../session/keys";
import { stepRefusal } from "../session/refusals";
import { clueAt, moveClue, NO_CLUE, nextValue, putClue, removeClue, takesClue } from "./clues";
import type { Editor, ToolName } from "./editor";
import { setWall, wallRefusal } from "./edits";
import { shapeTool } from "./shapeTool";
import { drawOn, removeLine, takeUp } from "./sketch";
import type { Tool } from "./tool";

/** A dragging pointer paints a wall once it is this close to the wall's middle. */
const PAINT_REACH = 0.3;

const REFUSALS: Partial<Record<FaultCode, string>> = {
  "bad-start": t`A line cannot begin on a bridge.`,
  "other-dot": t`That is the end of another line.`,
};

export function toolsFor(editor: Editor): Record<ToolName, Tool> {
  return {
    clues: clueTool(editor),
    walls: wallTool(editor),
    shape: shapeTool(editor),
    answer: answerTool(editor),
  };
}

function ahead({ draft, cursor }: Editor, direction: Direction): Node {
  return cursorTowards(draft.value, cursor.value, direction);
}

function toggleWall(editor: Editor, link: Link): void {
  const refused = wallRefusal(editor.draft.value, link);
  if (refused) editor.refuse(refused, OFF_BOARD);
  else editor.change(setWall(editor.draft.value, link, !walled(editor.board.value, ...link)));
}

/** Arrows move the cursor, and with Shift they put up or take down the wall on that side. */
function walkOrWall(editor: Editor, direction: Direction, shift: boolean): void {
  const node = editor.cursor.value;
  if (shift) toggleWall(editor, [node, towards(editor.draft.value, node, direction)]);
  else editor.moveCursor(ahead(editor, direction));
}

function clueTool(editor: Editor): Tool {
  const { draft, picked } = editor;
  /** What the pointer now down does as it moves, and if it is lifted without having moved. */
  let grip: { move(to: Node): void; tap?: (() => void) | undefined } | null = null;

  const press = (node: Node): void => {
    const [from, before] = [picked.value, draft.value];
    grip = null;
    if (!takesClue(before, node)) {
      editor.refuse(NO_CLUE, node);
      return;
    }
    editor.drop();
    const onClue = clueAt(before, node) !== undefined;
    const start = onClue
      ? before
      : from === null
        ? putClue(before, node, nextValue(before))
        : moveClue(before, from, node);
    editor.stroke(start);
    const tap = (): void => {
      if (from === null) picked.value = node;
      else if (from === node) editor.change(removeClue(before, node));
      else editor.change(moveClue(before, from, node));
    };
    grip = {
      move: (to) => editor.stroke(moveClue(start, node, to)),
      tap: onClue ? tap : undefined,
    };
  };
  const release = (): void => {
    editor.drop();
    grip?.tap?.();
    grip = null;
  };
  // A key pressed in mid-drag may change the draft, and then the drag is over.
  const gripped = (): boolean => grip !== null && editor.inStroke;

  return {
    press,
    drag({ to }) {
      if (!grip || !gripped() || !takesClue(draft.value, to)) return;
      grip.tap = undefined;
      grip.move(to);
      editor.moveCursor(to);
    },
    release() {
      if (gripped()) release();
    },
    activate(node) {
      press(node);
      if (grip) release();
    },
    arrow: (direction, shift) => walkOrWall(editor, direction, shift),
    erase: () => editor.change(removeClue(draft.value, picked.value ?? editor.cursor.value)),
  };
}

function wallTool(editor: Editor): Tool {
  const { draft, board, picked, cursor } = editor;
  /** Whether the drag under way puts walls up or takes them down. */
  let builds = false;

  return {
    press(node, point) {
      editor.drop();
      const edge = linkNear(draft.value, point);
      if (!edge) return;
      builds = !walled(board.value, ...edge.link);
      editor.stroke(setWall(draft.value, edge.link, builds));
      const refused = wallRefusal(draft.value, edge.link);
      if (refused) editor.refuse(refused, node);
    },
    drag() {},
    hover(node, [dx, dy]) {
      const [x, y] = centre(draft.value, node);
      const edge = linkNear(draft.value, [x + dx, y + dy]);
      if (!editor.inStroke || !edge || edge.distance > PAINT_REACH) return;
      if (walled(board.value, ...edge.link) !== builds)
        editor.stroke(setWall(draft.value, edge.link, builds));
    },
    release: () => editor.drop(),
    activate(node) {
      const first = picked.value;
      if (first !== null && beside(draft.value, first, node)) toggleWall(editor, [first, node]);
      else picked.value = first === node ? null : node;
    },
    arrow: (direction, shift) =>
      walkOrWall(editor, direction, shift || picked.value === cursor.value),
    erase() {
      const walls = draft.value.walls.filter((wall) => !wall.includes(cursor.value));
      editor.change({ ...draft.value, walls });
    },
  };
}

function answerTool(editor: Editor): Tool {
  const { draft, held, cursor } = editor;

  const apply = ({ pen, refused }: Outcome): void =>
    batch(() => {
      editor.stroke({ ...draft.value, lines: pen.lines });
      held.value = pen.held;
      if (pen.held) editor.moveCursor(endOf(pen.held));
      if (!refused) editor.refused.value = null;
      else editor.refuse(REFUSALS[refused.code] ?? stepRefusal(refused.code), refused.node);
    });
  const draw = (move: PenMove): void => apply(drawOn(draft.value, held.value, move));
  const press = (node: Node): void => {
    editor.drop();
    apply(takeUp(draft.value, node));
  };
  const keys = new LineKeys({
    grid: () => draft.value,
    held: () => held.value,
    pickUp: press,
    move: draw,
    drop: () => editor.drop(),
  });

  return {
    press,
    drag(move) {
      if (held.value) draw((board, pen) => drag(board, pen, move));
    },
    release: () => editor.drop(),
    activate: (node) => keys.activate(node),
    arrow(direction, shift) {
      if (shift && !held.value) press(cursor.value);
      if (held.value) keys.draw(direction);
      else editor.moveCursor(ahead(editor, direction));
    },
    erase() {
      if (held.value) keys.takeBack();
      else editor.change(removeLine(draft.value, cursor.value));
    },
  };
}
