/** What the editor says under the board, and the buttons that go with it. */
import { place, squareName } from "../board/describe";
import { isHexagonal, type Node, toSquare } from "../play/board";
import { filledCount } from "../play/check";
import { clueLabel } from "../play/rules";
import { jobStatus, VERDICT_TITLES, verdictStatus } from "./analysisStatus";
import type { Proposal } from "./assistant";
import { clueAt, clueRulesOf, lacking, nextValue, putClue, removeClue } from "./clues";
import type { Controller } from "./controller";
import type { ShapePart } from "./editor";
import { additions, memoryGameOf } from "./edits";
import type { Action, Status } from "./StatusView";
import { ownLinks } from "./verdict";
import { premiseTip } from "./Walkthrough";

const GRADES: Record<string, string> = {
  plain: "Plain: each link follows from one square or one line.",
  tricky: "Tricky: it takes the whole board, or a short look ahead.",
  deep: "Deep: it takes a long look ahead.",
};
const GRADES_AFTER: Record<string, string> = {
  plain: "This answer is then the only one. Grade: plain.",
  tricky: "This answer is then the only one. Grade: tricky.",
  deep: "This answer is then the only one. Grade: deep.",
};
const SHAPES: Record<ShapePart, { label: string; tip: string }> = {
  holes: { label: "Hole", tip: "Press or drag to cut or fill holes." },
  bridges: { label: "Bridge", tip: "Press a square to lay or lift a bridge." },
  warps: { label: "Warp", tip: "Press the end of a row or column." },
};

/** How to use the tool in hand. */
export function tipOf({ editor, assistant }: Controller): string {
  const [board, picked] = [editor.board.value, editor.picked.value !== null];
  if (assistant.proposal.value) return "The additions are marked.";
  if (assistant.walk.value) return premiseTip(assistant.walk.value.explanation);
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
      return clueRulesOf(editor.draft.value).answerTip;
  }
}

export function statusOf(controller: Controller): Status {
  const { editor, assistant, opener } = controller;
  const [busy, proposal] = [jobStatus(assistant), assistant.proposal.value];
  const [picked, tool] = [editor.picked.value, editor.tool.value];
  if (busy) return busy;
  if (proposal) return proposalStatus(controller, proposal);
  const warnings = opener.source.value?.warnings ?? [];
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
  const { editor, opener } = controller;
  const draft = editor.draft.value;
  const lack = lacking(draft);
  if (lack && draft.clues.length) return { kind: "unfinished", title: "Not finished", text: lack };
  if (lack) {
    const actions = [
      { label: "Draw the answer", run: () => editor.choose("answer") },
      { label: "Paste or open", run: () => opener.ask() },
    ];
    const text = "Place numbers or dots, or start another way.";
    return { kind: "unfinished", title: "An empty board", text, actions };
  }
  return wholeStatus(controller);
}

function wholeStatus({ editor, assistant, opener }: Controller): Status {
  const status = verdictStatus(assistant, opener.source.value?.allowsEmpty);
  const [answer, rival] = assistant.answers.value;
  const makeUnique = { label: "Make unique", primary: true, run: () => assistant.makeUnique() };
  if (!assistant.verdict.value) return status;
  if (answer && rival) {
    const nodes = [...new Set(ownLinks(answer, rival).flat())].sort((a, b) => a - b);
    const [row, column] = toSquare(editor.board.value, nodes[0] ?? 0);
    return {
      kind: "multiple",
      title: VERDICT_TITLES.multiple,
      text: assistant.showsAnswer.value
        ? "This is one. Another takes the dotted links."
        : "One takes the solid links, another the dotted.",
      unseen: `They differ on ${nodes.length} squares, starting at row ${row + 1}, column ${column + 1}.`,
      actions: [{ label: "Other answer", run: () => assistant.swapAnswers() }, makeUnique],
    };
  }
  if (status.kind === "unique") {
    const text = GRADES[assistant.verdict.value.grade ?? ""];
    return { ...status, text: text ?? "No grade: the techniques alone do not finish it." };
  }
  if (!answer) return status;
  const text = "It has a solution, and may have more.";
  return { ...status, text, actions: [...(status.actions ?? []), makeUnique] };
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
      ? "The numbers or dots will be replaced."
      : "Numbers or dots are then chosen for you.",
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

function proposalStatus({ editor, assistant }: Controller, proposal: Proposal): Status {
  const board = editor.board.value;
  const { walls, nodes, closedWarps } = additions(editor.draft.value, proposal.draft);
  const named = (node: Node): string => place(board, node);
  const places = [
    ...walls.map(([a, b]) => `A wall between these squares: ${named(a)}; ${named(b)}.`),
    ...closedWarps.map(([first]) => `${squareName(first)}: its warp is closed.`),
    ...nodes.map((node) => `${named(node)}: the number ${clueAt(proposal.draft, node)}.`),
  ];
  const asks = [
    walls.length && (walls.length > 1 ? `Add ${walls.length} walls?` : "Add 1 wall?"),
    nodes.length && (nodes.length > 1 ? `Add ${nodes.length} numbers?` : "Add 1 number?"),
    closedWarps.length &&
      (closedWarps.length > 1 ? `Close ${closedWarps.length} warps?` : "Close 1 warp?"),
  ].filter(Boolean);
  const spoilsMemoryGame = memoryGameOf(editor.draft.value) && !memoryGameOf(proposal.draft);
  return {
    kind: "plain",
    title: asks.join(" ") || "Nothing to add",
    text: GRADES_AFTER[proposal.grade ?? ""] ?? "This answer is then the only one.",
    unseen: places.join(" "),
    actions: spoilsMemoryGame
      ? [{ label: "Numbers only", run: () => assistant.makeUnique(true) }]
      : undefined,
  };
}
