/** What the editor says under the board, and the buttons that go with it. */
import { plural, t } from "@lingui/core/macro";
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
  plain: t`Plain: each link follows from one square or one line.`,
  tricky: t`Tricky: it takes the whole board, or a short look ahead.`,
  deep: t`Deep: it takes a long look ahead.`,
};
const GRADES_AFTER: Record<string, string> = {
  plain: t`This answer is then the only one. Grade: plain.`,
  tricky: t`This answer is then the only one. Grade: tricky.`,
  deep: t`This answer is then the only one. Grade: deep.`,
};
const SHAPES: Record<ShapePart, { label: string; tip: string }> = {
  holes: { label: t`Hole`, tip: t`Press or drag to cut or fill holes.` },
  bridges: { label: t`Bridge`, tip: t`Press a square to lay or lift a bridge.` },
  warps: { label: t`Warp`, tip: t`Press the end of a row or column.` },
};

/** How to use the tool in hand. */
export function tipOf({ editor, assistant }: Controller): string {
  const [board, picked] = [editor.board.value, editor.picked.value !== null];
  if (assistant.proposal.value) return t`The additions are marked.`;
  if (assistant.walk.value) return premiseTip(assistant.walk.value.explanation);
  const label = clueLabel(board, nextValue(editor.draft.value));
  switch (editor.tool.value) {
    case "clues":
      if (picked) return t`Press a square to move it there.`;
      return t`Press a square to place ${label}. Drag to move.`;
    case "walls":
      if (picked) return t`Now press an arrow key, or a square beside this one.`;
      return t`Press between two squares, or drag along edges.`;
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
    const actions = [{ label: t`OK`, run: () => opener.dismissWarnings() }];
    return { kind: "trouble", title: t`Check the board`, text: warnings.join(" "), actions };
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
  if (lack && draft.clues.length) return { kind: "unfinished", title: t`Not finished`, text: lack };
  if (lack) {
    const actions = [
      { label: t`Draw the answer`, run: () => editor.choose("answer") },
      { label: t`Paste or open`, run: () => opener.ask() },
    ];
    const text = t`Place numbers or dots, or start another way.`;
    return { kind: "unfinished", title: t`An empty board`, text, actions };
  }
  return wholeStatus(controller);
}

function wholeStatus({ editor, assistant, opener }: Controller): Status {
  const status = verdictStatus(assistant, opener.source.value?.allowsEmpty);
  const [answer, rival] = assistant.answers.value;
  const makeUnique = { label: t`Make unique`, primary: true, run: () => assistant.makeUnique() };
  if (!assistant.verdict.value) return status;
  if (answer && rival) {
    const nodes = [...new Set(ownLinks(answer, rival).flat())].sort((a, b) => a - b);
    const [top, left] = toSquare(editor.board.value, nodes[0] ?? 0);
    const [count, row, column] = [nodes.length, top + 1, left + 1];
    return {
      kind: "multiple",
      title: VERDICT_TITLES.multiple,
      text: assistant.showsAnswer.value
        ? t`This is one. Another takes the dotted links.`
        : t`One takes the solid links, another the dotted.`,
      unseen: plural(count, {
        one: `They differ on # square, at row ${row}, column ${column}.`,
        other: `They differ on # squares, starting at row ${row}, column ${column}.`,
      }),
      actions: [{ label: t`Other answer`, run: () => assistant.swapAnswers() }, makeUnique],
    };
  }
  if (status.kind === "unique") {
    const text = GRADES[assistant.verdict.value.grade ?? ""];
    return { ...status, text: text ?? t`No grade: the techniques alone do not finish it.` };
  }
  if (!answer) return status;
  const text = t`It has a solution, and may have more.`;
  return { ...status, text, actions: [...(status.actions ?? []), makeUnique] };
}

function pickedStatus({ editor }: Controller, node: Node): Status {
  const [draft, board] = [editor.draft.value, editor.board.value];
  const value = clueAt(draft, node) ?? 0;
  const numberOrLetter = clueLabel(board, value);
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
    title: t`${numberOrLetter} is picked up`,
    text: t`Press it again to remove it.`,
    actions: [
      ...(clueRulesOf(draft).ordered
        ? [
            renumber(
              t({ message: "Lower", comment: "A button that makes the picked number one less." }),
              value - 1,
            ),
            renumber(
              t({ message: "Higher", comment: "A button that makes the picked number one more." }),
              value + 1,
            ),
          ]
        : []),
      { label: t`Remove`, run: () => editor.change(removeClue(draft, node)) },
      { label: t`Done`, run: () => editor.drop() },
    ],
  };
}

function answerStatus({ editor, assistant }: Controller): Status {
  const [draft, { size }] = [editor.draft.value, editor.board.value];
  const filled = filledCount(draft.lines);
  return {
    kind: "plain",
    title: t`${filled} of ${size} squares filled`,
    text: draft.clues.length
      ? t`The numbers or dots will be replaced.`
      : t`Numbers or dots are then chosen for you.`,
    actions: [
      { label: t`Clear answer`, off: !filled, run: () => editor.change({ ...draft, lines: [] }) },
      {
        label: t`Choose clues`,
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
  const wallAt = (square: string, otherSquare: string): string =>
    t`A wall between these squares: ${square}; ${otherSquare}.`;
  const warpAt = (square: string): string => t`${square}: its warp is closed.`;
  const numberAt = (square: string, number = 0): string => t`${square}: the number ${number}.`;
  const places = [
    ...walls.map(([a, b]) => wallAt(named(a), named(b))),
    ...closedWarps.map(([first]) => warpAt(squareName(first))),
    ...nodes.map((node) => numberAt(named(node), clueAt(proposal.draft, node))),
  ];
  const [wallCount, numberCount, warpCount] = [walls.length, nodes.length, closedWarps.length];
  const asks = [
    wallCount && plural(wallCount, { one: "Add # wall?", other: "Add # walls?" }),
    numberCount && plural(numberCount, { one: "Add # number?", other: "Add # numbers?" }),
    warpCount && plural(warpCount, { one: "Close # warp?", other: "Close # warps?" }),
  ].filter(Boolean);
  const spoilsMemoryGame = memoryGameOf(editor.draft.value) && !memoryGameOf(proposal.draft);
  return {
    kind: "plain",
    title: asks.join(" ") || t`Nothing to add`,
    text: GRADES_AFTER[proposal.grade ?? ""] ?? t`This answer is then the only one.`,
    unseen: places.join(" "),
    actions: spoilsMemoryGame
      ? [{ label: t`Numbers only`, run: () => assistant.makeUnique(true) }]
      : undefined,
  };
}
