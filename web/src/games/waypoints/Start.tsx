import { ChartColumn, CircleHelp } from "lucide-preact";
import type { JSX } from "preact";
import type { LevelFacts } from "../../play/facts";
import { recordsOf } from "../../play/records";
import { slotPath } from "../../play/slot";
import { BestTime, Counter } from "../../screen/Counters";
import { type Game, levelLabel } from "../../session/game";
import { askForFresh } from "../../session/open";
import { levelResults } from "../../store/results";
import { changeSettings, settings } from "../../store/settings";
import { Header, IconLink } from "../../ui/Header";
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
        <Counter
          label="Longest no-peek run"
          stat="longest-run"
          value={records?.noPeekRun.longest}
        />
      </dl>
    </section>
  );
}

export function Start({ game }: { game: Game }): JSX.Element {
  const { untimed } = settings.value;
  return (
    <main class="page">
      <Header
        title={game.title}
        subtitle="Zipgame from memory"
        left={<IconLink icon={ChartColumn} label="Statistics" href={`#/${game.name}/stats`} />}
        right={<IconLink icon={CircleHelp} label="How to play" href={`#/${game.name}/help`} />}
      />
      {game.levels.map((level) => (
        <LevelCard key={level.name} game={game} level={level} untimed={untimed} />
      ))}
      <label class="field">
        <span>
          Untimed preview
          <small>For practice. Sets no records.</small>
        </span>
        <input
          type="checkbox"
          checked={untimed}
          onChange={({ currentTarget }) => changeSettings({ untimed: currentTarget.checked })}
        />
      </label>
    </main>
  );
}
