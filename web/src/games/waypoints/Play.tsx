import { useComputed } from "@preact/signals";
import { Eye, Pause, SkipForward } from "lucide-preact";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { canPeek, isUntimed } from "../../play/attempt";
import { record } from "../../table/attend";
import { LineControls, SolutionControl } from "../../table/Controls";
import { BestTime, Clock, Counter, Filled, useRecords } from "../../table/Counters";
import { SittingContext } from "../../table/context";
import { Guidance } from "../../table/Guidance";
import { TableLayout } from "../../table/TableLayout";
import type { Table } from "../../table/table";
import { Control } from "../../ui/Control";
import { resume, startNow, takePeek } from "./actions";

const NEXT = "Next puzzle";

function Records({ table }: { table: Table }): JSX.Element {
  const records = useRecords(table);
  return (
    <>
      <BestTime records={records} />
      <Counter label="No-peek run" stat="run" value={records?.noPeekRun.current} />
    </>
  );
}

function Counters({ table }: { table: Table }): JSX.Element {
  const peeksLeft = useComputed(() => table.attempt.value.peeksLeft).value;
  return (
    <>
      <Clock table={table} />
      <Counter label="Peeks" stat="peeks" value={peeksLeft} />
      {table.slot.mode === "unlimited" ? (
        <Records table={table} />
      ) : (
        <Filled table={table} label="Squares" />
      )}
    </>
  );
}

function Countdown({ table }: { table: Table }): JSX.Element {
  const left = table.attempt.value.previewMs;
  const share = left / (table.memory?.previewMs ?? left);
  const seconds = Math.ceil(left / 1000);
  return (
    <span
      class="countdown"
      role="timer"
      aria-label={`${seconds} seconds left`}
      data-stat="preview"
      data-value={seconds}
      style={{ "--left": share }}
    >
      {seconds}
    </span>
  );
}

function Note({ table }: { table: Table }): JSX.Element {
  const phase = table.phase.value;
  if (phase === "preview") {
    const action = (
      <>
        {!isUntimed(table.attempt.peek()) && <Countdown table={table} />}
        <Control class="button small" primary label="Start now" run={() => startNow(table)} />
      </>
    );
    return <Guidance table={table} text="Remember the numbers." action={action} />;
  }
  const onward = table.memory?.stones ? "Which stone comes next?" : "Where was the next waypoint?";
  const playing = table.peeking.value
    ? "Take a good look."
    : table.lines.value.length
      ? onward
      : "Where was the start?";
  return <Guidance table={table} text={phase === "paused" ? "The clock is stopped." : playing} />;
}

function Controls({ table }: { table: Table }): JSX.Element {
  const { next } = useContext(SittingContext);
  const phase = table.phase.value;
  const mayPeek = useComputed(() => canPeek(table.attempt.value)).value;
  const skip = (): void => {
    // Leaving a board unsolved after its preview ends the run (W9).
    if (!table.attempt.peek().previewMs) record(table);
    next?.();
  };
  return (
    <>
      <LineControls table={table} />
      <Control label="Pause" icon={Pause} off={phase === "paused"} run={() => table.stepAway()} />
      {next && <Control label={NEXT} icon={SkipForward} run={skip} />}
      {table.slot.mode === "linked" && <SolutionControl table={table} />}
      <Control
        label="Peek"
        icon={Eye}
        primary
        off={phase !== "playing" || !mayPeek}
        run={() => takePeek(table)}
      />
    </>
  );
}

export function Play({ table }: { table: Table }): JSX.Element {
  const cover = table.phase.value === "paused" && (
    <div class="cover">
      <p>Paused</p>
      <Control class="button" primary label="Resume" run={() => resume(table)} />
    </div>
  );
  return (
    <TableLayout
      table={table}
      counters={<Counters table={table} />}
      guidance={<Note table={table} />}
      controls={<Controls table={table} />}
      cover={cover}
      nextLabel={NEXT}
    />
  );
}
