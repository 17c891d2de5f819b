import "./start.css";
import { ChartColumn, CircleHelp } from "lucide-preact";
import type { JSX } from "preact";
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
import { today } from "../../ui/today";
import { useLoaded } from "../../ui/useLoaded";
import { counted } from "../../ui/words";

function LevelCard({
  game,
  level,
  untimed,
}: {
  game: Game;
  level: LevelFacts;
  untimed: boolean;
}): JSX.Element {
  const { name, side, clues } = level;
  const memory = game.memory?.[name];
  const records = useLoaded(name, async () => recordsOf(await levelResults(game.name, name)));
  const slot = { game: game.name, mode: untimed ? "practice" : "unlimited", level: name } as const;
  const facts = memory && [
    `${side}×${side}`,
    `${clues} ${memory.stones ? "stones" : "unmarked"}`,
    ...(untimed ? [] : [`${memory.previewMs / 1000} s`]),
    counted(memory.peeks, "peek"),
  ];
  return (
    <section class="card level-card" data-level={name}>
      <div>
        <hgroup>
          <h2>{levelLabel(name)}</h2>
          <p>{facts?.join(" · ")}</p>
        </hgroup>
        <a
          class={name === game.defaultLevel ? "button primary" : "button"}
          href={`#/${slotPath(slot)}`}
          aria-label={`Play ${levelLabel(name)}`}
          onClick={() => askForFresh(slotPath(slot))}
        >
          Play
        </a>
      </div>
      <dl class="counters">
        <BestTime records={records} />
        <Counter label="Solved" stat="solved" value={records?.solved} />
        <Counter label="Flawless" stat="flawless" value={records?.flawless} />
        <Counter
          label="Longest no-peek run"
          stat="longest-run"
          value={records?.noPeekRun.longest}
        />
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
    <nav class="start-modes" aria-label="Mode">
      <a class="chip" href={`#/${dailyPath(game.name, null)}`} data-status={daily?.status}>
        Daily <small>{days ? streakText(days) : "One a day"}</small>
      </a>
      <a class="chip" href={`#/${climb}`} onClick={() => askForFresh(climb)}>
        Climb <small>{span ? `Best span: ${span}` : "How many?"}</small>
      </a>
      <a class="chip" href={`#/${slotPath({ mode: "guide", game: game.name })}`}>
        Learn <small>Guided practice</small>
      </a>
    </nav>
  );
}

const SWITCHES = [
  ["pegs", "Pictures", "Each number stands with a picture."],
  ["untimed", "Untimed preview", "For practice. Sets no records."],
] as const;

export function Start({ game }: { game: Game }): JSX.Element {
  const { untimed } = settings.value;
  return (
    <main class="page start">
      <Header
        title={game.title}
        subtitle="Zipgame from memory"
        left={<IconLink icon={ChartColumn} label="Statistics" href={`#/${game.name}/stats`} />}
        right={<IconLink icon={CircleHelp} label="How to play" href={`#/${game.name}/help`} />}
      />
      <Modes game={game} />
      {game.levels.map((level) => (
        <LevelCard key={level.name} game={game} level={level} untimed={untimed} />
      ))}
      {SWITCHES.map(([name, label, note]) => (
        <label key={name} class="field">
          <span>
            {label}
            <small>{note}</small>
          </span>
          <input
            type="checkbox"
            checked={settings.value[name]}
            onChange={({ currentTarget }) => changeSettings({ [name]: currentTarget.checked })}
          />
        </label>
      ))}
    </main>
  );
}
