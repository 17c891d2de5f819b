import { useComputed, useSignal } from "@preact/signals";
import { Eye, EyeOff, Lightbulb, Redo2, RotateCcw, Shuffle, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Control } from "../ui/Control";
import { Dialog } from "../ui/Dialog";
import { SittingContext } from "./context";
import type { Table } from "./table";

export function LineControls({ table }: { table: Table }): JSX.Element {
  const phase = table.phase.value;
  const playing = phase === "playing";
  const canUndo = useComputed(() => table.attempt.value.undo.length > 0).value;
  const canRedo = useComputed(() => table.attempt.value.redo.length > 0).value;
  return (
    <>
      <Control
        label="Undo"
        icon={Undo2}
        off={!(playing && canUndo)}
        run={() => table.travel("undo")}
      />
      <Control
        label="Redo"
        icon={Redo2}
        off={!(playing && canRedo)}
        run={() => table.travel("redo")}
      />
      <Control
        label="Restart"
        icon={RotateCcw}
        off={!playing && phase !== "locked"}
        run={() => table.restart()}
      />
    </>
  );
}

export function SolutionControl({ table }: { table: Table }): JSX.Element {
  const { advice } = useContext(SittingContext);
  const overlay = useComputed(() => table.attempt.value.overlay).value;
  const asking = useSignal(false);
  const run = (): void => {
    const { locked, replay } = table.attempt.peek();
    if (overlay) advice.hideSolution();
    else if (table.slot.mode === "daily" && !locked && !replay) asking.value = true;
    else advice.showSolution();
  };
  return (
    <>
      <Control
        label={overlay ? "Hide solution" : "Show solution"}
        icon={overlay ? EyeOff : Eye}
        off={table.phase.value === "paused"}
        run={run}
      />
      {asking.value && (
        <Dialog
          title="Show the solution?"
          cancel="Keep trying"
          confirm={{ label: "Show it", run: () => advice.showSolution() }}
          onClose={() => {
            asking.value = false;
          }}
        >
          <p>
            The daily will be marked as shown, and solving it will set no best time and keep no
            streak. A hint gives less away.
          </p>
        </Dialog>
      )}
    </>
  );
}

/** The controls of a game whose clues are in view. */
export function PuzzleControls({ table }: { table: Table }): JSX.Element {
  const { advice, next } = useContext(SittingContext);
  return (
    <>
      <LineControls table={table} />
      <SolutionControl table={table} />
      {next && <Control label="New board" icon={Shuffle} run={next} />}
      <Control
        label="Hint"
        icon={Lightbulb}
        primary
        off={table.phase.value !== "playing"}
        run={() => advice.hint()}
      />
    </>
  );
}
