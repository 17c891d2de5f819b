import "./make.css";
import { t } from "@lingui/core/macro";
import { ChevronDown, CircleHelp, FolderOpen, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { focusBoard } from "../board/BoardView";
import { frameStyle } from "../board/paths";
import { GAMES } from "../games/games";
import { sizeLabel } from "../play/board";
import { sameDraft } from "../play/draft";
import { takeReading } from "../sources/handover";
import { listenForSources } from "../sources/incoming";
import { toast } from "../ui/Announcer";
import { Control } from "../ui/Control";
import { Dialog } from "../ui/Dialog";
import { Header } from "../ui/Header";
import { BoardDialog } from "./BoardDialog";
import { clueRulesOf } from "./clues";
import { Controller } from "./controller";
import { Controls } from "./Dock";
import { EditBoard } from "./EditBoard";
import type { ToolName } from "./editor";
import { blank } from "./edits";
import { Help, Keys } from "./Help";
import { listen } from "./listen";
import { OpenDialog } from "./OpenDialog";
import { ShareDialog } from "./ShareDialog";
import { StatusView } from "./StatusView";
import { statusOf, tipOf } from "./status";

/** `id` names a board to start from. */
export function MakePage({ id }: { id: string | null }): JSX.Element {
  const controller = useMemo(() => new Controller(), []);
  const { editor, opener } = controller;
  const [dialog, setDialog] = useState<"board" | "share" | "help" | null>(null);
  const close = (): void => setDialog(null);

  useLayoutEffect(() => {
    const { hash } = location;
    const stop = controller.start();
    const handed = takeReading();
    if (handed) opener.receive(handed);
    if (id) {
      void opener.read(`#/board/${id}`).then(() => {
        // Left in the address, the id would be opened over later edits at every reload.
        if (location.hash === hash) history.replaceState(history.state, "", "#/make");
      });
    }
    return stop;
  }, []);
  useLayoutEffect(() => listen(controller), []);
  useLayoutEffect(() => listenForSources((source) => void opener.read(source)), []);

  const covered = dialog !== null || opener.dialog.value !== null;
  useEffect(() => {
    if (!covered) focusBoard();
  }, [covered]);

  const draft = editor.draft.value;
  const refused = editor.refused.value;
  const empty = blank(draft.game, { width: draft.width, height: draft.height, grid: draft.grid });
  const clear = (): void => {
    editor.change(empty);
    toast(t`Cleared. Undo brings it back.`);
  };
  return (
    <main class="play maker">
      <Header
        title={t`Make a board`}
        left={
          <Control
            class="icon"
            label={t`Open a board`}
            icon={FolderOpen}
            run={() => opener.ask()}
          />
        }
        right={
          <>
            <Control
              class="icon"
              label={t`Clear the board`}
              icon={Trash2}
              off={sameDraft(draft, empty)}
              run={clear}
            />
            <Control class="icon" label={t`Help`} icon={CircleHelp} run={() => setDialog("help")} />
          </>
        }
      />
      <div class="modes">
        <Tools controller={controller} />
        <button
          type="button"
          class="button small shape"
          aria-haspopup="dialog"
          onClick={() => setDialog("board")}
        >
          <span>
            <small>{GAMES[draft.game].title}</small> {sizeLabel(draft)}
          </span>
          <ChevronDown aria-hidden="true" />
        </button>
      </div>
      <p class="fine tip" data-tone={refused ? "trouble" : undefined}>
        {refused?.text ?? tipOf(controller)}
      </p>
      <div class="stage" style={frameStyle(draft)} onPointerDown={focusBoard}>
        <EditBoard controller={controller} />
      </div>
      <div class="dock">
        <EditorStatus controller={controller} />
        <Controls controller={controller} share={() => setDialog("share")} />
      </div>
      <Keys />
      <OpenDialog opener={opener} />
      {dialog === "board" && <BoardDialog editor={editor} onClose={close} />}
      {dialog === "share" && <ShareDialog controller={controller} onClose={close} />}
      {dialog === "help" && (
        <Dialog title={t`How to make a board`} cancel={t`Done`} onClose={close}>
          <Help />
        </Dialog>
      )}
    </main>
  );
}

function EditorStatus({ controller }: { controller: Controller }): JSX.Element {
  return <StatusView status={statusOf(controller)} />;
}

function Tools({ controller: { editor, assistant } }: { controller: Controller }): JSX.Element {
  const tools: [ToolName, string][] = [
    ["clues", clueRulesOf(editor.draft.value).tool],
    ["walls", t`Walls`],
    ["shape", t({ message: "Shape", comment: "The editor’s tool for holes, bridges and warps." })],
    [
      "answer",
      t({ message: "Answer", comment: "A noun: the editor’s tool for drawing the solution." }),
    ],
  ];
  const choose = (tool: ToolName): void => {
    if (!assistant.job.value) assistant.close();
    editor.choose(tool);
    focusBoard();
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for the fields of a form
    <div class="tabs" role="group" aria-label={t`Tool`}>
      {tools.map(([tool, label]) => (
        <button
          key={tool}
          type="button"
          aria-pressed={tool === editor.tool.value}
          onClick={() => choose(tool)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
