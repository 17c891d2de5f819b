import "./trial.css";
import { plural, t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { SkipForward } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GAMES } from "../../games/games";
import { afterBoard, msLeft, type Trial, type TrialResult } from "../../play/trial";
import { HistoryControls, RestartControl } from "../../screen/Controls";
import { Counter, Filled } from "../../screen/Counters";
import { Guidance } from "../../screen/Guidance";
import { PlayLayout } from "../../screen/PlayLayout";
import { RunningSession } from "../../screen/RunningSession";
import type { Game } from "../../session/game";
import { Session } from "../../session/session";
import { TrialRunner } from "../../session/trial";
import { Control, type Question } from "../../ui/Control";
import { Header } from "../../ui/Header";
import { ProblemPage } from "../../ui/Message";
import { messageOf, timeLabel } from "../../ui/words";
import { visit } from "../visit";
import { minutesLabel, TrialStart } from "./TrialStart";

/** A solved board is seen whole for a blink, with the clock stopped. */
const BLINK_MS = 150;

const END_EARLY: Question = {
  title: t`End the trial now?`,
  text: t`The boards that you have solved will count, and the time that is left will be lost.`,
  confirm: t`End it`,
  cancel: t`Keep playing`,
};

function TrialBoard(props: { session: Session; trial: Trial; goOn(): void }): JSX.Element {
  const { session, trial, goOn } = props;
  const seconds = useComputed(() =>
    Math.ceil(msLeft(trial, session.attempt.value.ms) / 1000),
  ).value;
  const solved = session.phase.value === "solved";
  const over = seconds === 0;
  useLayoutEffect(() => {
    if (!solved && !over) return;
    const timer = setTimeout(goOn, over ? 0 : BLINK_MS);
    return () => clearTimeout(timer);
  }, [solved, over]);
  return (
    <PlayLayout
      session={session}
      counters={
        <>
          <Counter label={t`Time left`} stat="clock" value={seconds}>
            {timeLabel(seconds * 1000)}
          </Counter>
          <Counter
            label={t`Solved`}
            stat="solved"
            value={afterBoard(trial, session.attempt.peek()).solved}
          />
          <Filled session={session} />
        </>
      }
      guidance={
        <Guidance session={session} text={t`Fill every square. The next board comes at once.`} />
      }
      controls={
        <>
          <Control label={t`Skip`} icon={SkipForward} off={solved} run={goOn} />
          <RestartControl session={session} />
          <HistoryControls session={session} />
        </>
      }
    />
  );
}

function Resume({ session, run }: { session: Session; run(): void }): JSX.Element | undefined {
  const { trial, ms } = session.attempt.peek();
  if (!trial) return undefined;
  const [solved, time] = [trial.solved, timeLabel(msLeft(trial, ms))];
  return (
    <section class="card outcome">
      <p>
        {plural(solved, {
          one: `# board so far, with ${time} left.`,
          other: `# boards so far, with ${time} left.`,
        })}
      </p>
      <div class="buttons">
        <Control class="button" primary label={t`Resume`} run={run} />
      </div>
    </section>
  );
}

export function TrialPage({ game }: { game: Game }): JSX.Element | null {
  const leaving = useMemo(() => new AbortController(), []);
  const runner = useMemo(() => new TrialRunner(game, leaving.signal), []);
  const [shown, show] = useState<Session | TrialResult | Error | null>();
  const [unfinished, setUnfinished] = useState<Session | null>(null);
  useEffect(() => {
    // A reload carries straight on. Anyone else is asked first, since the clock would be running.
    runner.open().then((saved) => {
      const reloaded = visit.peek().count === 0;
      setUnfinished(reloaded ? null : saved);
      show(reloaded ? saved : null);
    }, show);
    return () => leaving.abort();
  }, []);
  useEffect(() => {
    if (shown !== undefined) runner.dealAhead();
  }, [shown]);

  if (shown === undefined) return null;
  if (shown instanceof Error) return <ProblemPage title={t`Time trial`} text={messageOf(shown)} />;
  if (!(shown instanceof Session)) {
    const play = (session: Session): void => {
      setUnfinished(null);
      show(session);
    };
    const start = (minutes: number): void => {
      if (unfinished) runner.goOn(unfinished, true);
      play(runner.start(minutes));
    };
    return (
      <TrialStart game={game} last={shown} start={start}>
        {unfinished && <Resume session={unfinished} run={() => play(unfinished)} />}
      </TrialStart>
    );
  }
  const { uid, trial } = shown.attempt.peek();
  if (!trial) return null;
  return (
    <main class="play">
      <Header
        title={game.title}
        subtitle={`${t`Time trial`} · ${minutesLabel(trial.minutes)}`}
        right={
          <Control
            class="button small"
            label={t`End the trial`}
            ask={END_EARLY}
            run={() => show(runner.goOn(shown, true))}
          >
            {t({ message: "End", context: "a button that ends the time trial" })}
          </Control>
        }
      />
      <RunningSession
        key={uid}
        session={shown}
        games={GAMES}
        next={null}
        previous={null}
        from={null}
      >
        <TrialBoard session={shown} trial={trial} goOn={() => show(runner.goOn(shown))} />
      </RunningSession>
    </main>
  );
}
