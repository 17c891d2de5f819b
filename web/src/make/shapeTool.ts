/** The tool that makes holes, bridges and warps. It alone can reach a hole. */
import { t } from "@lingui/core/macro";
import {
  against,
  type Direction,
  type Node,
  nodesOf,
  type Square,
  type SquareLink,
  toNode,
  toSquare,
  withoutHoles,
} from "../play/board";
import type { Draft } from "../play/draft";
import { offsetFrom, type Point, resolve, squareCentre, trace } from "../play/geometry";
import { clueAt } from "./clues";
import type { Editor } from "./editor";
import { has, setSquare, setWarp, takesBridge, warpsAt } from "./shaping";
import type { Tool } from "./tool";

const NO_WARP = t`A warp goes at the end of a row or column.`;

/** Why a hole or a bridge cannot be made on a square, if it cannot. */
function refusal(draft: Draft, part: "holes" | "bridges", square: Square): string | null {
  if (clueAt(draft, toNode(draft, square))) return t`Move the number or dot off that square first.`;
  if (part === "bridges")
    return takesBridge(draft, square) ? null : t`A bridge needs four open sides.`;
  return nodesOf(draft).length > 1 ? null : t`A board needs a square.`;
}

/** The side of a square by which a warp that ends there leaves it. */
function mouthOf([first, last]: SquareLink, square: Square): Direction {
  const isFirst = String(first) === String(square);
  if (first[0] === last[0]) return isFirst ? "left" : "right";
  return isFirst ? "up" : "down";
}

export function shapeTool(editor: Editor): Tool {
  const { draft, shape, cursor } = editor;
  /** Whether the drag under way makes holes or bridges, or takes them away. */
  let makes = false;

  const paint = (part: "holes" | "bridges", node: Node): void => {
    const square = toSquare(draft.value, node);
    if (has(draft.value[part], square) === makes) return;
    const refused = makes && refusal(draft.value, part, square);
    if (refused) editor.refuse(refused, node);
    else editor.stroke(setSquare(draft.value, part, square, makes));
  };
  const toggleWarp = (warp: SquareLink | undefined): void => {
    if (warp) editor.change(setWarp(draft.value, warp, !has(draft.value.warps, warp)));
    else editor.refuse(NO_WARP, cursor.value);
  };
  const nearestWarp = (square: Square, point: Point): SquareLink | undefined => {
    const offset = offsetFrom(squareCentre(draft.value, square), point);
    const along = (warp: SquareLink): number => resolve(offset, mouthOf(warp, square)).along;
    return warpsAt(draft.value, square).sort((a, b) => along(b) - along(a))[0];
  };
  /** Without a point to go by, presses on a corner go through all four ways to have its warps. */
  const countWarps = (square: Square): void => {
    const [first, second] = warpsAt(draft.value, square);
    if (!first || !second || !has(draft.value.warps, first)) toggleWarp(first);
    else {
      const opens = !has(draft.value.warps, second);
      editor.change(setWarp(setWarp(draft.value, first, false), second, opens));
    }
  };
  const press = (node: Node, point?: Point): void => {
    const [part, square] = [shape.value, toSquare(draft.value, node)];
    editor.drop();
    if (part !== "warps") {
      makes = !has(draft.value[part], square);
      // The stroke begins even if this square is refused, so that a drag from it goes on.
      editor.stroke(draft.value);
      paint(part, node);
    } else if (point) toggleWarp(nearestWarp(square, point));
    else countWarps(square);
  };

  return {
    press,
    drag({ from, to, warped }) {
      const part = shape.value;
      if (part === "warps" || warped || !editor.inStroke) return;
      const whole = withoutHoles(draft.value);
      for (const node of from === null ? [to] : trace(whole, from, to)) paint(part, node);
      editor.moveCursor(to);
    },
    release: () => editor.drop(),
    activate(node) {
      press(node);
      editor.drop();
    },
    arrow(direction, shift) {
      const square = toSquare(draft.value, cursor.value);
      const warps = warpsAt(draft.value, square);
      const next = against(square, direction);
      if (shift) toggleWarp(warps.find((warp) => mouthOf(warp, square) === direction));
      else editor.moveCursor(toNode(withoutHoles(draft.value), next));
    },
    erase() {
      const square = toSquare(draft.value, cursor.value);
      const unwarped = warpsAt(draft.value, square).reduce(
        (rest, warp) => setWarp(rest, warp, false),
        setSquare(draft.value, "bridges", square, false),
      );
      editor.change(setSquare(unwarped, "holes", square, false));
    },
  };
}
