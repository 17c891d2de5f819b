/** The draft being edited, and what is in the setter's hand. */

import { batch, computed, signal } from "@preact/signals";
import type { UnnamedBoard } from "../play/board";
import {
  isHexagonal,
  type Line,
  type Node,
  nodesOf,
  OFF_BOARD,
  squareNode,
  withoutHoles,
} from "../play/board";
import { DRAFT_GAMES, type Draft, type DraftHistory, travelDrafts, withDraft } from "../play/draft";
import type { GameName } from "../play/facts";
import { NO_HISTORY, type Way } from "../play/history";
import { Refusals } from "../session/refusals";
import { blank, boardOf, toJson } from "./edits";

export type ToolName = "clues" | "walls" | "shape" | "answer";
export type ShapePart = "holes" | "bridges" | "warps";

const FIRST: DraftHistory = {
  draft: blank(DRAFT_GAMES[0] as GameName, { width: 6, height: 6 }),
  ...NO_HISTORY,
};

export class Editor {
  readonly history;
  readonly tool = signal<ToolName>("clues");
  /** What the shape tool makes. A hexagonal board has only holes. */
  readonly wantedShape = signal<ShapePart>("holes");
  /** The square of a clue about to be moved, or the first of a wall's two. */
  readonly picked = signal<Node | null>(null);
  /** The line of the answer that is being drawn. */
  readonly held = signal<Line | null>(null);
  private readonly refusals = new Refusals<{ text: string; node: Node }>();
  readonly refused = this.refusals.last;
  private readonly wantedCursor = signal<Node>(0);

  readonly draft = computed((): Draft => this.history.value.draft);
  readonly board = computed(() => boardOf(this.draft.value));
  readonly shape = computed(() =>
    isHexagonal(this.draft.value) ? "holes" : this.wantedShape.value,
  );
  /** The squares that the tool in hand can reach. */
  readonly reach = computed(() =>
    this.tool.value === "shape" ? withoutHoles(this.draft.value) : this.draft.value,
  );
  readonly cursor = computed((): Node => {
    const [reach, wanted] = [this.reach.value, this.wantedCursor.value];
    const squares = nodesOf(reach).filter((node) => squareNode(reach, node) === node);
    return squares.find((node) => node >= wanted) ?? squares.at(-1) ?? 0;
  });
  private readonly spelled = computed(() => JSON.stringify(toJson(this.draft.value)));
  /** The board for the engine. Drawing the answer does not change it. */
  readonly json = computed((): UnnamedBoard => JSON.parse(this.spelled.value));

  /** The history before the stroke under way, whose changes Undo takes back together. */
  private beforeStroke: DraftHistory | null = null;

  constructor(history: DraftHistory | null) {
    this.history = signal(history ?? FIRST);
  }

  get inStroke(): boolean {
    return this.beforeStroke !== null;
  }

  /** One whole change. */
  change(draft: Draft): void {
    this.replace(withDraft(this.history.peek(), draft));
  }

  /** One part of a stroke, which lasts until `drop`. */
  stroke(draft: Draft): void {
    this.beforeStroke ??= this.history.peek();
    this.history.value = withDraft(this.beforeStroke, draft);
  }

  travel(way: Way): void {
    this.replace(travelDrafts(this.history.peek(), way));
  }

  replace(history: DraftHistory): void {
    batch(() => {
      this.drop();
      this.refused.value = null;
      this.history.value = history;
    });
  }

  /** Let go of whatever is in hand. */
  drop(): void {
    this.beforeStroke = null;
    batch(() => {
      this.picked.value = this.held.value = null;
    });
  }

  choose(tool: ToolName): void {
    this.drop();
    this.refused.value = null;
    this.tool.value = tool;
  }

  moveCursor(node: Node): void {
    if (node !== OFF_BOARD) this.wantedCursor.value = squareNode(this.draft.peek(), node);
  }

  refuse(text: string, node: Node): void {
    const shown = node === OFF_BOARD ? this.cursor.peek() : node;
    this.refusals.add({ text, node: shown });
  }
}
