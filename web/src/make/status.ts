/** What the editor says under the board, and the buttons that go with it. */
import { place, sideName, squareName } from "../board/describe";
import { whyNoSolution } from "../board/routing";
import { isHexagonal, type Node, sideTowards } from "../play/board";
import { filledCount } from "../play/check";
import { type Explanation, REVEAL, type Step } from "../play/reasoning";
import { clueLabel } from "../play/rules";
import { counted } from "../ui/words";
import type { Review } from "./assistant";
import { clueAt, clueRulesOf, lacking, nextValue, putClue, removeClue } from "./clues";
import type { Controller } from "./controller";
import type { ShapePart } from "./editor";
import { additions, memoryGameOf } from "./edits";
import { ownLinks, VERDICT_TITLES, type Verdict } from "./verdict";

export interface Action {
  label: string;
  run(): void;
  primary?: boolean;
  off?: boolean;
  /** Set on each of several choices. */
  pressed?: boolean;
}

export interface Status {
  /** The verdict's status, or what is said in its place. */
  kind: Verdict["status"] | "unfinished" | "checking" | "trouble" | "plain";
  title: string;
  text?: string;
  /** A step of reasoning, in place of the text. */
  step?: Step;
  /** What the board shows, for those who cannot see it. */
  unseen?: string;
  actions?: Action[];
}

const GRADES: Record<string, string> = {
  plain: "Plain: each link follows from one square or one line.",
  tricky: "Tricky: it takes the whole board, or a short look ahead.",
  deep: "Deep: it takes a long look ahead.",
};
const MAY_NEED_EMPTY = "Its source lets squares stay empty, and that may be why.";
const SHAPES: Record<ShapePart, { label: string; tip: string }> = {
  holes: { label: "Hole", tip: "Press or drag to cut or fill holes." },
  bridges: { label: "Bridge", tip: "Press a square to lay or lift a bridge." },
  warps: { label: "Warp", tip: "Press the end of a row or column." },
};

/** How to use the tool in hand. */
export function tipOf({ editor, assistant }: Controller): string {
  const [board, picked] = [editor.board.value, editor.picked.value !== null];
  if (assistant.review.value?.kind === "proposal") return "The additions are marked.";
  if (assistant.review.value) return premiseTip(assistant.review.value.explanation);
  switch (editor.tool.value) {
    case "clues":
      if (picked) return "Press a square to move it there.";
      return `Press a square to place ${clueLabel(board, nextValue(editor.draft.value))}. Drag to move.`;
    case "walls":
      if (picked) return "Now an arrow, or a square beside this one.";
      return "Press between two squares, or drag along edges.";
    case "shape":
      return SHAPES[editor.shape.value].tip;
    case "answer":
      return `Drag to draw ${clueRulesOf(editor.draft.value).answer} every square.`;
  }
}

function premiseTip({ premise }: Explanation): string {
  if (!premise) return "A technique’s page has the key to the marks.";
  return `${premise.proved ? "Checked" : "An assumption"}: no line runs alongside itself.`;
}

export function statusOf(controller: Controller): Status {
  const { editor, assistant, opener } = controller;
  const [review, trouble] = [assistant.review.value, assistant.trouble.value];
  const [picked, tool] = [editor.picked.value, editor.tool.value];
  if (review) return reviewStatus(controller, review);
  if (trouble) {
    const actions = [{ label: "Close", run: () => assistant.close() }];
    return { kind: "trouble", title: "That did not work", text: trouble, actions };
  }
  const warnings = opener.found.value?.warnings ?? [];
  if (warnings.length) {
    const actions = [{ label: "OK", run: () => opener.dismissWarnings() }];
    return { kind: "trouble", title: "Check the board", text: warnings.join(" "), actions };
  }
  if (tool === "answer") return answerStatus(controller);
  if (tool === "clues" && picked !== null) return pickedStatus(controller, picked);
  const status = boardStatus(controller);
  return tool === "shape" ? { ...status, text: "", actions: shapeChoices(controller) } : status;
}

function shapeChoices({ editor }: Controller): Action[] {
  return (Object.keys(SHAPES) as ShapePart[]).map((part) => ({
    label: SHAPES[part].label,
    pressed: part === editor.shape.value,
    off: part !== "holes" && isHexagonal(editor.draft.value),
    run: () => (editor.wantedShape.value = part),
  }));
}

function boardStatus(controller: Controller): Status {
  const { editor, assistant, opener } = controller;
  const draft = editor.draft.value;
  const lack = lacking(draft);
  if (lack && draft.clues.length) return { kind: "unfinished", title: "Not finished", text: lack };
  if (lack) {
    const actions = [
      { label: "Draw the answer", run: () => editor.choose("answer") },
      { label: "Paste or open", run: () => (opener.dialog.value = {}) },
    ];
    const text = "Place your own clues, or start another way.";
    return { kind: "unfinished", title: "An empty board", text, actions };
  }
  const reply = assistant.live.reply.value;
  if (!reply) return { kind: "checking", title: "Checking…" };
  if (reply.value) return verdictStatus(controller, reply.value);
  const actions = [{ label: "Try again", run: () => assistant.live.askAgain() }];
  return { kind: "trouble", title: "No verdict", text: reply.error, actions };
}

function verdictStatus({ editor, assistant, opener }: Controller, verdict: Verdict): Status {
  const { status: kind, grade } = verdict;
  const [answer, rival] = assistant.answers.value;
  const makeUnique = { label: "Make unique", primary: true, run: () => assistant.makeUnique() };
  if (answer && rival) {
    const nodes = [...new Set(ownLinks(answer, rival).flat())].sort((a, b) => a - b);
    const first = place(editor.board.value, nodes[0] ?? 0).toLowerCase();
    return {
      kind: "multiple",
      title: VERDICT_TITLES.multiple,
      text: assistant.showsAnswer.value
        ? "This is one. Another takes the dotted links."
        : "One takes the solid links, another the dotted.",
      unseen: `They differ on ${counted(nodes.length, "square")}, starting at ${first}.`,
      actions: [{ label: "Other answer", run: () => assistant.swapAnswers() }, makeUnique],
    };
  }
  if (kind === "unique") {
    const text = GRADES[grade ?? ""] ?? "No grade: the techniques alone do not finish it.";
    return { kind, title: VERDICT_TITLES[kind], text };
  }
  if (kind === "none") {
    const why = whyNoSolution(verdict);
    return {
      kind,
      title: VERDICT_TITLES[kind],
      text: opener.found.value?.allowsEmpty ? `${why} ${MAY_NEED_EMPTY}` : why,
    };
  }
  const searchOn = { label: "Search longer", run: () => assistant.searchOn() };
  return {
    kind,
    title: VERDICT_TITLES.unknown,
    text: answer ? "It has a solution, and may have more." : "No solution has been found so far.",
    actions: answer ? [searchOn, makeUnique] : [searchOn],
  };
}

function pickedStatus({ editor }: Controller, node: Node): Status {
  const [draft, board] = [editor.draft.value, editor.board.value];
  const value = clueAt(draft, node) ?? 0;
  const renumber = (label: string, to: number): Action => ({
    label,
    off: to < 1 || to > Math.max(value, draft.clues.length),
    run() {
      editor.change(putClue(draft, node, to));
      editor.picked.value = node;
    },
  });
  return {
    kind: "plain",
    title: `${clueLabel(board, value)} is picked up`,
    text: "Press it again to remove it.",
    actions: [
      ...(clueRulesOf(draft).ordered
        ? [renumber("Lower", value - 1), renumber("Higher", value + 1)]
        : []),
      { label: "Remove", run: () => editor.change(removeClue(draft, node)) },
      { label: "Done", run: () => editor.drop() },
    ],
  };
}

function answerStatus({ editor, assistant }: Controller): Status {
  const [draft, { size }] = [editor.draft.value, editor.board.value];
  const filled = filledCount(draft.lines);
  return {
    kind: "plain",
    title: `${filled} of ${size} squares filled`,
    text: draft.clues.length
      ? "New clues will replace the old ones."
      : "The clues are then chosen for you.",
    actions: [
      { label: "Clear answer", off: !filled, run: () => editor.change({ ...draft, lines: [] }) },
      {
        label: "Choose clues",
        primary: true,
        off: filled < size,
        run: () => assistant.chooseClues(),
      },
    ],
  };
}

function reviewStatus({ editor, assistant }: Controller, review: Review): Status {
  if (review.kind === "explanation") {
    const { steps, text } = review.explanation;
    const step = steps[review.at];
    if (!step) return { kind: "plain", title: "The end", text };
    const title = `Step ${review.at + 1} of ${steps.length}`;
    return {
      kind: "plain",
      title: step.technique === REVEAL ? `${title} · Revealed` : title,
      step,
    };
  }
  const board = editor.board.value;
  const { walls, nodes, closedWarps } = additions(editor.draft.value, review.draft);
  const counts = [
    walls.length && counted(walls.length, "wall"),
    nodes.length && counted(nodes.length, "number"),
  ].filter(Boolean);
  const closing = closedWarps.length && counted(closedWarps.length, "warp");
  const adding =
    counts.length && `Add ${counts.join(" and ")}${closing ? `, and close ${closing}` : ""}?`;
  const places = [
    ...walls.map(
      ([a, b]) => `${place(board, a)}: a wall ${sideName(sideTowards(board, a, b) ?? "down")}.`,
    ),
    ...closedWarps.map(([first]) => `${squareName(first)}: its warp is closed.`),
    ...nodes.map((node) => `${place(board, node)}: the number ${clueAt(review.draft, node)}.`),
  ];
  const spoilsMemoryGame = memoryGameOf(editor.draft.value) && !memoryGameOf(review.draft);
  const graded = review.grade ? `. Grade: ${review.grade}` : "";
  return {
    kind: "plain",
    title: adding || (closing ? `Close ${closing}?` : "Nothing to add"),
    text: `This answer is then the only one${graded}.`,
    unseen: places.join(" "),
    actions: spoilsMemoryGame
      ? [{ label: "Numbers only", run: () => assistant.makeUnique(true) }]
      : undefined,
  };
}
