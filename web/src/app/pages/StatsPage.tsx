import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { GAMES } from "../../games/games";
import { shortDateLabel } from "../../language/dates";
import { bestSpan, spansOf } from "../../play/climb";
import { localDay } from "../../play/dates";
import { customOf, levelPath } from "../../play/level";
import { type Records, recordsOf } from "../../play/records";
import { Chart } from "../../screen/Chart";
import { BestTime, Counter } from "../../screen/Counters";
import { streak } from "../../session/dailies";
import { type Game, levelLabel, levelNames } from "../../session/game";
import { ALL_DAILIES, CLIMBS } from "../../session/results";
import { climbs } from "../../store/progress";
import { dailyResults, gameResults, levelResults } from "../../store/results";
import { backTo, Header } from "../../ui/Header";
import { Tabs } from "../../ui/Tabs";
import { today } from "../../ui/today";
import { useLoaded } from "../../ui/useLoaded";
import { timeLabel } from "../../ui/words";
import { ErasureNotice } from "../ErasureNotice";

const RECENT = 20;
const TAB_NAMES: Record<string, string> = { [ALL_DAILIES]: t`Daily`, [CLIMBS]: t`Climb` };

function Times({ times, records }: { times: number[]; records: Records }): JSX.Element {
  // One board left open over lunch must not flatten the rest.
  const top = Math.max(1, Math.min(Math.max(...times), 3 * (records.median ?? 0)));
  const list = times.map(timeLabel).join(", ");
  return (
    <Chart
      label={t`Recent times, oldest first: ${list}`}
      bars={times.map((ms) => ({ value: ms, title: timeLabel(ms), best: ms === records.best }))}
      top={top}
      topLabel={timeLabel(top)}
    />
  );
}

function Climbs({ game }: { game: Game }): JSX.Element {
  const all = useLoaded(game.name, async () => spansOf(await climbs.under(`${game.name}/`)));
  const best = all && bestSpan(all);
  const recent = all?.slice(-RECENT) ?? [];
  const list = recent.map(({ span }) => span).join(", ");
  const dates = recent.map(({ at }) => shortDateLabel(localDay(new Date(at))));
  return (
    <>
      <dl class="card counters">
        <Counter label={t`Climbs`} stat="climbs" value={all?.length} />
        <Counter label={t`Best span`} stat="span" value={best} />
        <Counter label={t`Last span`} stat="last-span" value={all?.at(-1)?.span} />
      </dl>
      <section class="card">
        <h2>{t`Your span over time`}</h2>
        {best ? (
          <>
            <Chart
              label={t`Recent spans, oldest first: ${list}`}
              bars={recent.map(({ span }, index) => ({
                value: span,
                title: `${dates[index]}: ${span}`,
                best: span === best,
              }))}
              top={best}
              topLabel={String(best)}
            />
            <p class="fine">{[...new Set([dates[0], dates.at(-1)])].join(" – ")}</p>
          </>
        ) : (
          <p class="fine">{t`Your span is the most waypoints on a board that you solve in a climb.`}</p>
        )}
      </section>
    </>
  );
}

function Streaks({ game, level }: { game: Game; level: string | null }): JSX.Element {
  const day = today.value;
  const run = useLoaded(day, () => streak(game, level, day));
  const name = level && levelLabel(level);
  return (
    <section class="card">
      <h2>
        {name
          ? t({ message: `${name} daily streak`, comment: "The gap is a level, such as Easy" })
          : t`Daily streak, at any level`}
      </h2>
      <dl class="counters">
        <Counter
          label={t({ message: "Current", comment: "Labels the length of the present streak" })}
          stat={level ? "level-streak" : "streak"}
          value={run?.current}
        />
        <Counter
          label={t({ message: "Longest", comment: "Labels the length of the longest streak" })}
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
    <nav class="chips sizes" aria-label={t`Size`}>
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

function Level({ game, level }: { game: Game; level: string }): JSX.Element {
  const records = useLoaded(level, async () =>
    recordsOf(
      await (level === ALL_DAILIES
        ? dailyResults(game.name, levelNames(game))
        : levelResults(game.name, level)),
    ),
  );
  const recent = records?.times.slice(-RECENT) ?? [];
  const count = recent.length;
  return (
    <>
      <dl class="card counters">
        <Counter label={t`Solved`} stat="solved" value={records?.solved} />
        <BestTime records={records} />
        <Counter
          label={t`Median`}
          stat="median"
          value={records?.median && Math.floor(records.median / 1000)}
        >
          {timeLabel(records?.median)}
        </Counter>
        {!!records?.shown && (
          <Counter label={t`Solution shown`} stat="shown" value={records.shown} />
        )}
        {game.ownRecords(records ?? recordsOf([])).map(({ label, stat, value }) => (
          <Counter key={stat} label={label} stat={stat} value={records && value} />
        ))}
      </dl>
      <section class="card">
        <h2>
          {count > 1 ? plural(count, { one: "Last time", other: "Last # times" }) : t`Recent times`}
        </h2>
        {records && count ? (
          <Times times={recent} records={records} />
        ) : (
          <p class="fine">{t`Solve a board without hints, and its time appears here.`}</p>
        )}
      </section>
      {game.dailies.includes(level) && <Streaks game={game} level={level} />}
      <Streaks game={game} level={null} />
    </>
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
  return (
    <main class="page stats">
      <Header title={t`Statistics`} {...backTo(from)} />
      <Tabs
        label={t`Game`}
        tabs={Object.values(GAMES).map(({ name, title }) => ({
          label: title,
          href: `#/${name}/stats`,
          current: name === game.name,
        }))}
      />
      <Tabs
        label={t`Level`}
        tabs={[
          ...(game.dailies.includes(null) ? [ALL_DAILIES] : []),
          ...levelNames(game),
          ...(game.climb ? [CLIMBS] : []),
        ].map((name) => ({
          label: TAB_NAMES[name] ?? levelLabel(name),
          href: `#/${game.name}/stats/${name}`,
          current: name === level,
        }))}
      />
      <CustomLevels game={game} level={level} />
      <ErasureNotice />
      {level === CLIMBS ? <Climbs game={game} /> : <Level game={game} level={level} />}
    </main>
  );
}
