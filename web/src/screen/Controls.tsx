import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { Eye, EyeOff, Lightbulb, Pencil, Redo2, RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Attempt } from "../play/attempt";
import { isHexagonal } from "../play/grid";
import { allows } from "../play/slot";
import type { Session } from "../session/session";
import { Control } from "../ui/Control";
import { PlayContext } from "./context";

export function RestartControl({ session }: { session: Session }): JSX.Element {
  const phase = session.phase.value;
  return (
    <Control
      label={t`Restart`}
      icon={RotateCcw}
      // On hexagons R lies beside the letters that draw.
      shortcut={isHexagonal(session.board) ? undefined : "R"}
      off={phase !== "playing" && phase !== "locked"}
      run={() => session.restart()}
    />
  );
}

export function HistoryControls({ session }: { session: Session }): JSX.Element {
  const playing = session.phase.value === "playing";
  const canUndo = useComputed(() => session.attempt.value.undo.length > 0).value;
  const canRedo = useComputed(() => session.attempt.value.redo.length > 0).value;
  return (
    <>
      <Control
        label={t`Undo`}
        icon={Undo2}
        off={!(playing && canUndo)}
        run={() => session.travel("undo")}
      />
      <Control
        label={t`Redo`}
        icon={Redo2}
        off={!(playing && canRedo)}
        run={() => session.travel("redo")}
      />
    </>
  );
}

/** What seeing the solution would cost, if that is a streak, a star or a run (A14). */
function forfeitOf({ slot, shown, replay, locked }: Attempt, fromMemory: boolean): string | null {
  if (shown || slot.mode === "linked" || slot.mode === "lesson" || slot.mode === "practice")
    return null;
  if (slot.mode === "climb") return locked ? null : t`That ends your climb.`;
  if (slot.mode === "daily")
    return replay ? null : t`This daily will then keep no streak and set no best time.`;
  if (fromMemory) return replay ? null : t`That ends your run, and this board will set no record.`;
  return slot.mode === "unlimited" ? null : t`You will never be able to earn this board’s star.`;
}

export function SolutionControl({ session }: { session: Session }): JSX.Element {
  const { advice } = useContext(PlayContext);
  const overlay = useComputed(() => session.attempt.value.overlay).value;
  const text = useComputed(() => forfeitOf(session.attempt.value, !!session.memory)).value;
  const question = { title: t`Show the solution?`, confirm: t`Show it`, cancel: t`Keep trying` };
  return (
    <Control
      label={overlay ? t`Hide solution` : t`Show solution`}
      icon={overlay ? EyeOff : Eye}
      off={session.phase.value === "paused"}
      ask={text ? { ...question, text } : null}
      run={() => (overlay ? advice.hideSolution() : advice.showSolution())}
    />
  );
}

/** The controls of a game whose clues are in view. Those that undo most stand furthest from Hint. */
export function PuzzleControls({ session }: { session: Session }): JSX.Element {
  const { advice } = useContext(PlayContext);
  return (
    <>
      {allows(session.slot, "solutions") && <SolutionControl session={session} />}
      <RestartControl session={session} />
      <Control
        label={t({ message: "Pencil", comment: "A noun: the tool that makes notes on the board." })}
        icon={Pencil}
        shortcut="P"
        pressed={session.pencil.on.value}
        off={session.phase.value !== "playing"}
        run={() => session.pencil.toggle()}
      />
      <HistoryControls session={session} />
      {allows(session.slot, "hints") && (
        <Control
          label={t`Hint`}
          icon={Lightbulb}
          shortcut="H"
          job={advice.stage.value?.next}
          primary
          off={session.phase.value !== "playing"}
          run={() => advice.hint()}
        />
      )}
    </>
  );
}
