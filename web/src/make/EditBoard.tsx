import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { BoardView } from "../board/BoardView";
import type { Marks } from "../board/Marks";
import { viewBox, wallsPath } from "../board/paths";
import { routingMarks } from "../board/routing";
import { GAMES } from "../games/games";
import { type Board, type Lines, type Link, sizeLabel, toLink } from "../play/board";
import { emptyNodes } from "../play/check";
import type { Proposal } from "./assistant";
import { Backdrop } from "./Backdrop";
import type { Controller } from "./controller";
import { additions, boardOf } from "./edits";
import { sketchBoard } from "./sketch";
import { ownLinks } from "./verdict";
import { stepScene } from "./Walkthrough";

interface Scene {
  board: Board;
  lines?: Lines;
  marks: Marks;
  proposedWalls?: Link[];
}

/** The last squares of a drawn answer are marked, since they are easily missed. */
const FEW_EMPTY = 3;

function proposalScene({ editor }: Controller, { draft }: Proposal): Scene {
  const { walls, nodes, closedWarps } = additions(editor.draft.value, draft);
  const look = [...nodes, ...closedWarps.flatMap((warp) => toLink(editor.board.value, warp))];
  return { board: boardOf(draft), lines: draft.lines, marks: { look }, proposedWalls: walls };
}

function sceneOf(controller: Controller): Scene {
  const { editor, assistant, opener } = controller;
  const [draft, board, picked] = [editor.draft.value, editor.board.value, editor.picked.value];
  const [walk, proposal] = [assistant.walk.value, assistant.proposal.value];
  if (proposal) return proposalScene(controller, proposal);
  if (walk) {
    const [only] = assistant.verdict.value?.status === "unique" ? assistant.answers.value : [];
    return { board, ...stepScene(board, walk, only) };
  }
  if (editor.tool.value === "answer") {
    const board = sketchBoard(draft, editor.held.value);
    const empty = emptyNodes(board, draft.lines);
    return { board, lines: draft.lines, marks: empty.length <= FEW_EMPTY ? { empty } : {} };
  }
  const [answer = [], rival] = assistant.answers.value;
  const lines = assistant.answerInView.value ? answer : [];
  const marks: Marks = {
    ...routingMarks(board, assistant.verdict.value ?? {}),
    wrong: opener.source.value?.doubtful ?? [],
    look: picked === null ? [] : [picked],
  };
  if (!rival) return { board, lines, marks };
  const links = lines.length ? [] : ownLinks(answer, rival);
  return { board, lines, marks: { ...marks, links, supposed: ownLinks(rival, answer) } };
}

export function EditBoard({ controller }: { controller: Controller }): JSX.Element {
  const { editor, assistant, opener } = controller;
  const picture = opener.pictured.value?.picture;
  const { board, lines, marks, proposedWalls } = sceneOf(controller);
  const [game, size] = [GAMES[board.game].title, sizeLabel(board)];
  return (
    <BoardView
      board={{ ...board, id: assistant.verdict.value?.id ?? "" }}
      label={t`${game} board being made, ${size}`}
      lines={lines}
      held={editor.held.value}
      marks={marks}
      input={controller.input}
      reach={editor.reach.value}
      cursor={editor.cursor.value}
      cue={editor.refused.value}
    >
      {picture && <Backdrop picture={picture} grid={board} />}
      {proposedWalls && (
        <svg class="proposed" viewBox={viewBox(board)} aria-hidden="true">
          <path d={wallsPath(board, proposedWalls)} />
          <path data-mark="proposed" d={wallsPath(board, proposedWalls)} />
        </svg>
      )}
    </BoardView>
  );
}
