import { plural, t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { Pause, ScanEye } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { focusBoard } from "../../board/BoardView";
import { canPeek, isUntimed } from "../../play/attempt";
import { nodeOf } from "../../play/board";
import { allows } from "../../play/slot";
import { HistoryControls, RestartControl, SolutionControl } from "../../screen/Controls";
import { Clock, Counter, Filled, useRecords } from "../../screen/Counters";
import { Guidance } from "../../screen/Guidance";
import { PlayLayout } from "../../screen/PlayLayout";
import { pause, resume } from "../../session/pausing";
import type { Session } from "../../session/session";
import type { PlayState } from "../../session/state";
import { Control } from "../../ui/Control";
import { startNow, takePeek } from "./actions";
import { ClimbCounters, ClimbResultCard } from "./Climb";
import { GuideNote, GuideResult } from "./Guide";

function NoPeekRun({ session }: { session: Session }): JSX.Element {
  return (
    <Counter label={t`No-peek run`} stat="run" value={useRecords(session)?.noPeekRun.current} />
  );
}

function Counters({ session }: { session: Session }): JSX.Element {
  const { mode } = session.slot;
  const peeksLeft = useComputed(() => session.attempt.value.peeksLeft).value;
  const slips = useComputed(() => session.attempt.value.slips?.length).value;
  if (mode === "climb") return <ClimbCounters session={session} />;
  if (mode === "guide") return <Filled session={session} />;
  return (
    <>
      <Clock session={session} />
      <Counter label={t`Peeks`} stat="peeks" value={peeksLeft} />
      <Counter label={t`Slips`} stat="slips" value={slips} />
      {mode === "unlimited" ? <NoPeekRun session={session} /> : <Filled session={session} />}
    </>
  );
}

function Countdown({ session }: { session: Session }): JSX.Element {
  const left = session.attempt.value.previewMs;
  const share = left / (session.memory?.previewMs ?? left);
  const seconds = Math.ceil(left / 1000);
  return (
    <span
      class="countdown"
      role="timer"
      aria-label={plural(seconds, { one: "# second left", other: "# seconds left" })}
      data-stat="preview"
      data-value={seconds}
      style={{ "--left": share }}
    >
      {seconds}
    </span>
  );
}

function Note({ session }: { session: Session }): JSX.Element {
  const phase = session.phase.value;
  if (phase === "preview") {
    const action = (
      <>
        {!isUntimed(session.attempt.peek()) && <Countdown session={session} />}
        <Control class="button small" primary label={t`Start now`} run={() => startNow(session)} />
      </>
    );
    return <Guidance session={session} text={t`Remember the numbers.`} action={action} />;
  }
  const onward = session.memory?.stones
    ? t`Which stone comes next?`
    : t`Where was the next waypoint?`;
  const playing = session.peeking.value
    ? t`Take a good look.`
    : session.lines.value.length
      ? onward
      : t`Where was the start?`;
  return (
    <Guidance session={session} text={phase === "paused" ? t`The clock is stopped.` : playing} />
  );
}

export function PeekControl({ session }: { session: PlayState }): JSX.Element {
  const mayPeek = useComputed(() => canPeek(session.attempt.value)).value;
  const off = session.phase.value !== "playing" || !mayPeek;
  return <Control label={t`Peek`} icon={ScanEye} primary off={off} run={() => takePeek(session)} />;
}

function Controls({ session }: { session: Session }): JSX.Element {
  const phase = session.phase.value;
  return (
    <>
      {session.slot.mode !== "guide" && allows(session.slot, "solutions") && (
        <SolutionControl session={session} />
      )}
      <RestartControl session={session} />
      <HistoryControls session={session} />
      <Control
        label={t`Pause`}
        icon={Pause}
        off={phase === "paused" || phase === "locked"}
        run={() => pause(session.input)}
      />
      {!!session.memory?.peeks && <PeekControl session={session} />}
    </>
  );
}

/** Space is Peek here, so no button may keep the focus, even after a key (W6). */
function returnFocus(): () => void {
  const listener = ({ target }: Event): void => {
    if (target instanceof Element && target.closest("button:not([data-cell], dialog *)"))
      focusBoard();
  };
  document.addEventListener("click", listener, true);
  return () => document.removeEventListener("click", listener, true);
}

export function Play({ session }: { session: Session }): JSX.Element {
  useLayoutEffect(returnFocus, []);
  const [scene, setScene] = useState(0);
  const [{ mode }, phase] = [session.slot, session.phase.value];
  const ended = phase === "solved" || phase === "locked";
  const guided = mode === "guide" && phase !== "paused";
  const cover = phase === "paused" && (
    <div class="cover">
      <p>{t`Paused`}</p>
      <Control class="button" primary label={t`Resume`} run={() => resume(session.input)} />
    </div>
  );
  return (
    <PlayLayout
      session={session}
      counters={<Counters session={session} />}
      guidance={
        guided ? (
          <GuideNote session={session} scene={scene} nextScene={() => setScene(scene + 1)} />
        ) : (
          <Note session={session} />
        )
      }
      look={guided && phase === "preview" && scene ? nodeOf(session.board, scene) : undefined}
      result={
        ended &&
        (mode === "climb" ? (
          <ClimbResultCard session={session} />
        ) : (
          guided && <GuideResult session={session} />
        ))
      }
      controls={<Controls session={session} />}
      cover={cover}
      nextLabel={t`Next puzzle`}
    />
  );
}
