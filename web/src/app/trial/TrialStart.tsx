import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../../games/games";
import { bestTrial, TRIAL_MINUTES, type TrialResult } from "../../play/trial";
import { Counter } from "../../screen/Counters";
import { type Game, hasTrial } from "../../session/game";
import { trials } from "../../store/progress";
import { announce } from "../../ui/Announcer";
import { Control, type Question } from "../../ui/Control";
import { Header } from "../../ui/Header";
import { Tabs } from "../../ui/Tabs";
import { useLoaded } from "../../ui/useLoaded";
import { counted, timeLabel } from "../../ui/words";

/** Time runs out under a finger that is still tapping, which must not start another trial (A14). */
const PAUSE_MS = 700;

const START_ANEW: Question = {
  title: "Start a new trial?",
  text: "That ends the trial that you have paused.",
  confirm: "Start it",
  cancel: "Keep the paused one",
};

function Outcome({ result, all }: { result: TrialResult; all: TrialResult[] }): JSX.Element {
  const { uid, minutes, solved, endedAfterMs } = result;
  const before =
    bestTrial(
      all.filter((other) => other.uid !== uid),
      minutes,
    ) ?? 0;
  const title =
    endedAfterMs === undefined
      ? `${counted(solved, "board")} in ${counted(minutes, "minute")}`
      : `Ended after ${timeLabel(endedAfterMs)}, with ${counted(solved, "board")}`;
  const text =
    solved > before
      ? "A new record."
      : before
        ? `Your record is ${before}.`
        : "The first board solved sets a record.";
  useEffect(() => announce(`${title}. ${text}`), [title, text]);
  return (
    <section class="card outcome" aria-label="Result">
      <h2>{title}</h2>
      <p>{text}</p>
    </section>
  );
}

interface Props {
  game: Game;
  /** The trial that has just ended. */
  last: TrialResult | null;
  start(minutes: number): void;
  /** The offer to resume a trial. */
  children: ComponentChildren;
}

export function TrialStart({ game, last, start, children }: Props): JSX.Element {
  const results = useLoaded(game.name, () => trials.under(`${game.name}/`));
  const [justEnded, setJustEnded] = useState(last !== null);
  useEffect(() => {
    const timer = setTimeout(() => setJustEnded(false), PAUSE_MS);
    return () => clearTimeout(timer);
  }, []);
  const tabs = Object.values(GAMES)
    .filter(hasTrial)
    .map(({ name, title }) => ({
      label: title,
      href: `#/${name}/trial`,
      current: name === game.name,
    }));
  return (
    <main class="page">
      <Header title="Time trial" subtitle="As many small boards as you can" />
      <Tabs label="Game" tabs={tabs} />
      {last && results && <Outcome result={last} all={results} />}
      {children}
      {TRIAL_MINUTES.map((minutes) => (
        <section key={minutes} class="card trial-card" data-minutes={minutes}>
          <Control
            class="button"
            primary={!children && minutes === (last?.minutes ?? TRIAL_MINUTES[0])}
            label={counted(minutes, "minute")}
            off={justEnded}
            ask={children ? START_ANEW : null}
            run={() => start(minutes)}
          />
          <dl class="counters">
            <Counter label="Record" stat="record" value={results && bestTrial(results, minutes)} />
          </dl>
        </section>
      ))}
      <p class="fine">
        The clock starts with the first board. There are no hints, but you may skip.
      </p>
    </main>
  );
}
