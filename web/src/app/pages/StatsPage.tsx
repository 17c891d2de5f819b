import type { JSX } from "preact";
import { GAMES } from "../../games/games";
import { customOf, levelPath } from "../../play/level";
import { type Records, recordsOf } from "../../play/records";
import { BestTime, Counter } from "../../screen/Counters";
import { streak } from "../../session/dailies";
import { type Game, levelLabel, levelNames } from "../../session/game";
import { ALL_DAILIES } from "../../session/results";
import { dailyResults, gameResults, levelResults } from "../../store/results";
import { backTo, Header } from "../../ui/Header";
import { Tabs } from "../../ui/Tabs";
import { today } from "../../ui/today";
import { useLoaded } from "../../ui/useLoaded";
import { counted, timeLabel } from "../../ui/words";
import { ErasureNotice } from "../ErasureNotice";

const RECENT = 20;

function Chart({ times, records }: { times: number[]; records: Records }): JSX.Element {
  // One board left open over lunch must not flatten the rest.
  const top = Math.max(1, Math.min(Math.max(...times), 3 * (records.median ?? 0)));
  return (
    <div
      class="chart"
      role="img"
      aria-label={`Recent times, oldest first: ${times.map(timeLabel).join(", ")}`}
    >
      <small>{timeLabel(top)}</small>
      {times.map((ms, index) => (
        <span
          key={index}
          title={timeLabel(ms)}
          data-best={ms === records.best || undefined}
          style={{ height: `${Math.min(100, (100 * ms) / top)}%` }}
        />
      ))}
    </div>
  );
}

function Streaks({ game, level }: { game: Game; level: string | null }): JSX.Element {
  const day = today.value;
  const run = useLoaded(day, () => streak(game, level, day));
  return (
    <section class="card">
      <h2>{level ? `${levelLabel(level)} daily streak` : "Daily streak, at any level"}</h2>
      <dl class="counters">
        <Counter label="Current" stat={level ? "level-streak" : "streak"} value={run?.current} />
        <Counter
          label="Longest"
          stat={level ? "longest-level-streak" : "longest-streak"}
          value={run?.longest}
        />
      </dl>
    </section>
  );
}

/** The sizes beyond the levels that have results, and the one on show. */
function CustomLevels({ game, level }: { game: Game; level: string }): JSX.Element | null {
  const played = useLoaded(game.name, () => gameResults(game.name))?.map((result) => result.level);
  const names = [...new Set([...(played ?? []), level])]
    .filter((name) => customOf(name))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  if (!names.length) return null;
  return (
    <nav class="chips sizes" aria-label="Size">
      {names.map((name) => (
        <a
          key={name}
          class="chip"
          href={`#/${game.name}/stats/${levelPath(name)}`}
          aria-current={name === level ? "page" : undefined}
        >
          {levelLabel(name)}
        </a>
      ))}
    </nav>
  );
}

export function StatsPage({
  game,
  level,
  from,
}: {
  game: Game;
  level: string;
  from: string | null;
}): JSX.Element {
  const records = useLoaded(level, async () =>
    recordsOf(
      await (level === ALL_DAILIES
        ? dailyResults(game.name, levelNames(game))
        : levelResults(game.name, level)),
    ),
  );
  const recent = records?.times.slice(-RECENT) ?? [];
  return (
    <main class="page stats">
      <Header title="Statistics" {...backTo(from)} />
      <Tabs
        label="Game"
        tabs={Object.values(GAMES).map(({ name, title }) => ({
          label: title,
          href: `#/${name}/stats`,
          current: name === game.name,
        }))}
      />
      <Tabs
        label="Level"
        tabs={[...(game.dailies.includes(null) ? [ALL_DAILIES] : []), ...levelNames(game)].map(
          (name) => ({
            label: levelLabel(name),
            href: `#/${game.name}/stats/${name}`,
            current: name === level,
          }),
        )}
      />
      <CustomLevels game={game} level={level} />
      <ErasureNotice />
      <dl class="card counters">
        <Counter label="Solved" stat="solved" value={records?.solved} />
        <BestTime records={records} />
        <Counter
          label="Median"
          stat="median"
          value={records?.median && Math.floor(records.median / 1000)}
        >
          {timeLabel(records?.median)}
        </Counter>
        {!!records?.shown && <Counter label="Solution shown" stat="shown" value={records.shown} />}
        {game.ownRecords(records ?? recordsOf([])).map(([label, value]) => (
          <Counter
            key={label}
            label={label}
            stat={label.toLowerCase().replaceAll(" ", "-")}
            value={records && value}
          />
        ))}
      </dl>
      <section class="card">
        <h2>{recent.length > 1 ? `Last ${counted(recent.length, "time")}` : "Recent times"}</h2>
        {records && recent.length ? (
          <Chart times={recent} records={records} />
        ) : (
          <p class="fine">Solve a board without hints, and its time appears here.</p>
        )}
      </section>
      {game.dailies.includes(level) && <Streaks game={game} level={level} />}
      <Streaks game={game} level={null} />
    </main>
  );
}
