import { useComputed } from "@preact/signals";
import { Minimize } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { BoardView, focusBoard } from "../board/BoardView";
import { sizeLabel, toLines } from "../play/board";
import { leftOut } from "../play/check";
import { settings } from "../store/settings";
import { Control } from "../ui/Control";
import { SittingContext } from "./context";
import { exitFullscreen, fullscreen } from "./fullscreen";
import { ResultCard } from "./ResultCard";
import type { Table } from "./table";

interface Props {
  table: Table;
  counters: ComponentChildren;
  guidance: ComponentChildren;
  controls: ComponentChildren;
  /** Laid over the board. */
  cover?: ComponentChildren;
  nextLabel?: string;
}

const forcedColours = matchMedia("(forced-colors: active)");

/** The parts that every game's screen has, with the game's own counters and controls. */
export function TableLayout({
  table,
  counters,
  guidance,
  controls,
  cover,
  nextLabel,
}: Props): JSX.Element {
  const { width, height } = table.board;
  return (
    <>
      <div class="scores">
        <dl class="counters">{counters}</dl>
        {fullscreen.value && <Control label="Exit" icon={Minimize} run={exitFullscreen} />}
      </div>
      <div
        class="stage"
        data-cheer={table.justSolved.value || undefined}
        style={{ "--columns": width, "--rows": height }}
        onPointerDown={focusBoard}
      >
        <PlayBoard table={table}>{cover}</PlayBoard>
      </div>
      <div class="dock">
        {table.phase.value === "solved" ? (
          <ResultCard table={table} nextLabel={nextLabel ?? "New board"} />
        ) : (
          <>
            {guidance}
            <div class="controls">{controls}</div>
          </>
        )}
      </div>
    </>
  );
}

function PlayBoard({
  table,
  children,
}: {
  table: Table;
  children: ComponentChildren;
}): JSX.Element {
  const { board } = table;
  const { advice } = useContext(SittingContext);
  const answer = useComputed(
    () => table.attempt.value.overlay && table.attempt.value.board.solution,
  ).value;
  const phase = table.phase.value;
  const covered = phase === "paused";
  const lines = covered ? [] : table.lines.value;
  const marks = answer
    ? { answer: toLines(board, answer) }
    : (advice.stage.value?.marks ?? { empty: leftOut(board, lines) });
  return (
    <BoardView
      board={board}
      label={`${table.game.title} board, ${sizeLabel(board)}`}
      state={phase}
      lines={lines}
      held={table.held.value}
      wet={table.finger.wet}
      marks={covered ? {} : marks}
      face={table.face}
      letters={settings.value.letters || forcedColours.matches}
      input={table}
      cursor={table.cursor.value}
      cue={table.refused.value}
      gentle={table.overshot.value}
    >
      {children}
    </BoardView>
  );
}
