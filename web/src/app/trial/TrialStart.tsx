import { plural, t } from "@lingui/core/macro";
import { Share2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../../games/games";
import { slotPath } from "../../play/slot";
import { bestTrial, TRIAL_MINUTES, type TrialResult } from "../../play/trial";
import { Counter } from "../../screen/Counters";
import { linkTo, share } from "../../screen/share";
import { type Game, hasTrial } from "../../session/game";
import { dataOf, type Entries } from "../../store/entries";
import { trials } from "../../store/progress";
import { announce } from "../../ui/Announcer";
import { Control, type Question } from "../../ui/Control";
import { Header } from "../../ui/Header";
import { Tabs } from "../../ui/Tabs";
import { useLoaded } from "../../ui/useLoaded";
import { timeLabel } from "../../ui/words";

/** Time runs out under a finger that is still tapping, which must not start another trial (A14). */
const PAUSE_MS = 700;

const START_ANEW: Question = {
  title: t`Start a new trial?`,
  text: t`That ends the trial that you have paused.`,
  confirm: t`Start it`,
  cancel: t`Keep the paused one`,
};

export function minutesLabel(minutes: number): string {
  return plural(minutes, { one: "# minute", other: "# minutes" });
}

function scoreText({ minutes, solved, endedAfterMs }: TrialResult): string {
  if (endedAfterMs === undefined)
    return t`${plural(solved, { one: "# board", other: "# boards" })} in ${plural(minutes, { one: "# minute", other: "# minutes" })}`;
  const time = timeLabel(endedAfterMs);
  return plural(solved, {
    one: `Ended after ${time}, with # board`,
    other: `Ended after ${time}, with # boards`,
  });
}

/** Nothing is claimed unless every other trial can be read. */
function againstRecord({ uid, minutes, solved }: TrialResult, all: Entries<TrialResult>): string {
  if (!all.whole) return t`Your record cannot be read just now.`;
  const others = dataOf(all).filter((other) => other.uid !== uid);
  const record = bestTrial(others, minutes) ?? 0;
  if (solved > record) return t`A new record.`;
  return record ? t`Your record is ${record}.` : t`The first board solved sets a record.`;
}

function Outcome(props: {
  game: Game;
  result: TrialResult;
  all: Entries<TrialResult>;
  off: boolean;
}): JSX.Element {
  const { game, result, all, off } = props;
  const [title, text] = [scoreText(result), againstRecord(result, all)];
  useEffect(() => announce(`${title}. ${text}`), [title, text]);
  const shareScore = (): void =>
    void share(
      [game.title, t`Time trial`],
      [title],
      linkTo(slotPath({ mode: "trial", game: game.name })),
    );
  return (
    <section class="card outcome" aria-label={t`Result`}>
      <h2>{title}</h2>
      <p>{text}</p>
      {result.solved > 0 && (
        <div class="buttons">
          <Control class="button" label={t`Share`} icon={Share2} off={off} run={shareScore} />
        </div>
      )}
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
  const results = useLoaded(game.name, () => trials.read(`${game.name}/`));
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
      <Header title={t`Time trial`} subtitle={t`As many small boards as you can`} />
      <Tabs label={t`Game`} tabs={tabs} />
      {last && results && <Outcome game={game} result={last} all={results} off={justEnded} />}
      {children}
      {TRIAL_MINUTES.map((minutes) => (
        <section key={minutes} class="card trial-card" data-minutes={minutes}>
          <Control
            class="button"
            primary={!children && minutes === (last?.minutes ?? TRIAL_MINUTES[0])}
            label={minutesLabel(minutes)}
            off={justEnded}
            ask={children ? START_ANEW : null}
            run={() => start(minutes)}
          />
          <dl class="counters">
            <Counter
              label={t({ message: "Record", comment: "A noun: the best score so far" })}
              stat="record"
              value={results && bestTrial(dataOf(results), minutes)}
            />
          </dl>
        </section>
      ))}
      <p class="fine">{t`The clock starts with the first board. There are no hints, but you may skip.`}</p>
    </main>
  );
}
