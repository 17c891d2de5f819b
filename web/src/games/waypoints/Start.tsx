import "./start.css";
import { plural, t } from "@lingui/core/macro";
import { ChartColumn, CircleHelp } from "lucide-preact";
import type { JSX } from "preact";
import type { Memory } from "../../play/attempt";
import { bestSpan } from "../../play/climb";
import type { LevelFacts } from "../../play/facts";
import { recordsOf } from "../../play/records";
import { dailyPath, slotPath } from "../../play/slot";
import { BestTime, Counter } from "../../screen/Counters";
import { streakText } from "../../screen/share";
import { dailiesOn, streak } from "../../session/dailies";
import { type Game, levelLabel } from "../../session/game";
import { askForFresh } from "../../session/open";
import { climbs } from "../../store/progress";
import { levelResults } from "../../store/results";
import { changeSettings, settings } from "../../store/settings";
import { Header, IconLink } from "../../ui/Header";
import { Switch } from "../../ui/Switch";
import { today } from "../../ui/today";
import { useLoaded } from "../../ui/useLoaded";

function factsOf({ side, clues }: LevelFacts, memory: Memory, untimed: boolean): string {
  const { stones, peeks, previewMs } = memory;
  const [count, seconds] = [clues ?? 0, previewMs / 1000];
  return [
    `${side}×${side}`,
    stones
      ? plural(count, { one: "# stone", other: "# stones" })
      : t({
          message: plural(count, { one: "# unmarked", other: "# unmarked" }),
          comment: "Waypoints that have no stone to show where they are",
        }),
    ...(untimed
      ? []
      : [t({ message: `${seconds} s`, comment: "Seconds of preview, abbreviated" })]),
    plural(peeks, { one: "# peek", other: "# peeks" }),
  ].join(" · ");
}

function LevelCard({
  game,
  level,
  untimed,
}: {
  game: Game;
  level: LevelFacts;
  untimed: boolean;
}): JSX.Element {
  const { name } = level;
  const memory = game.memory?.[name];
  const records = useLoaded(name, async () => recordsOf(await levelResults(game.name, name)));
  const slot = { game: game.name, mode: untimed ? "practice" : "unlimited", level: name } as const;
  const label = levelLabel(name);
  return (
    <section class="card level-card" data-level={name}>
      <div>
        <hgroup>
          <h2>{label}</h2>
          <p>{memory && factsOf(level, memory, untimed)}</p>
        </hgroup>
        <a
          class={name === game.defaultLevel ? "button primary" : "button"}
          href={`#/${slotPath(slot)}`}
          aria-label={t({ message: `Play ${label}`, comment: "The gap is a level, such as Easy" })}
          onClick={() => askForFresh(slotPath(slot))}
        >{t`Play`}</a>
      </div>
      <dl class="counters">
        <BestTime records={records} />
        <Counter label={t`Solved`} stat="solved" value={records?.solved} />
        <Counter label={t`Flawless`} stat="flawless" value={records?.flawless} />
        <Counter label={t`Longest run`} stat="longest-run" value={records?.noPeekRun.longest} />
      </dl>
    </section>
  );
}

/** The daily, the climb and the guided practice, each with how it stands. */
function Modes({ game }: { game: Game }): JSX.Element {
  const day = today.value;
  const daily = useLoaded(day, async () => (await dailiesOn(game, day))[0]);
  const days = useLoaded(day, () => streak(game, null, day))?.current;
  const span = useLoaded(game.name, async () => bestSpan(await climbs.under(`${game.name}/`)));
  const climb = slotPath({ mode: "climb", game: game.name });
  return (
    <nav class="start-modes" aria-label={t`Mode`}>
      <a class="chip" href={`#/${dailyPath(game.name, null)}`} data-status={daily?.status}>
        {t`Daily`} <small>{days ? streakText(days) : t`One a day`}</small>
      </a>
      <a class="chip" href={`#/${climb}`} onClick={() => askForFresh(climb)}>
        {t`Climb`} <small>{span ? t`Best span: ${span}` : t`How many?`}</small>
      </a>
      <a class="chip" href={`#/${slotPath({ mode: "guide", game: game.name })}`}>
        {t`Learn`} <small>{t`Guided practice`}</small>
      </a>
    </nav>
  );
}

const SWITCHES = [
  ["pegs", t`Pictures`, t`Each number stands with a picture.`],
  ["untimed", t`Untimed preview`, t`For practice. Sets no records.`],
] as const;

export function Start({ game }: { game: Game }): JSX.Element {
  const { untimed } = settings.value;
  return (
    <main class="page start">
      <Header
        title={game.title}
        subtitle={t`Zipgame from memory`}
        left={<IconLink icon={ChartColumn} label={t`Statistics`} href={`#/${game.name}/stats`} />}
        right={<IconLink icon={CircleHelp} label={t`How to play`} href={`#/${game.name}/help`} />}
      />
      <Modes game={game} />
      {game.levels.map((level) => (
        <LevelCard key={level.name} game={game} level={level} untimed={untimed} />
      ))}
      {SWITCHES.map(([name, label, note]) => (
        <Switch
          key={name}
          label={label}
          note={note}
          on={settings.value[name]}
          set={(on) => changeSettings({ [name]: on })}
        />
      ))}
    </main>
  );
}
