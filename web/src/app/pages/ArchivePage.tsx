import { t } from "@lingui/core/macro";
import { Check, ChevronLeft, ChevronRight, Ellipsis, Eye } from "lucide-preact";
import type { JSX } from "preact";
import { dayLabel, monthLabel, placeInWeek, shortWeekdayLabel } from "../../language/dates";
import { addMonths, type Day, daysOf, monthOf, weekOf } from "../../play/dates";
import { FIRST_DAILY } from "../../play/facts";
import { dailyPath } from "../../play/slot";
import { ModeBar } from "../../screen/ModeBar";
import { type Standing, standings, standingText } from "../../session/dailies";
import type { Game } from "../../session/game";
import { Header, IconLink } from "../../ui/Header";
import { today } from "../../ui/today";
import { useLoaded } from "../../ui/useLoaded";

interface Props {
  game: Game;
  level: string | null;
  month: string;
}

function DayLink({
  path,
  day,
  standing,
}: {
  path: string;
  day: Day;
  standing: Standing;
}): JSX.Element {
  const { status, shown } = standing;
  const Mark = shown ? Eye : { solved: Check, shown: Eye, started: Ellipsis, new: null }[status];
  return (
    <a
      href={`#/${path}/${day}`}
      data-day={day}
      data-status={status}
      aria-label={status === "new" ? dayLabel(day) : `${dayLabel(day)}, ${standingText(standing)}`}
      aria-current={day === today.value ? "date" : undefined}
    >
      {Number(day.slice(8))}
      {Mark && <Mark aria-hidden="true" />}
    </a>
  );
}

export function ArchivePage({ game, level, month }: Props): JSX.Element {
  const played = useLoaded(month, () => standings(game, level, month));
  const days = daysOf(month);
  const out = days.filter((day) => day <= today.value && day >= FIRST_DAILY);
  const solved = out.filter((day) => played?.get(day)?.status === "solved").length;
  const count = out.length;
  const pathTo = (step: number): string =>
    `#/${game.name}/archive/${level ? `${level}/` : ""}${addMonths(month, step)}`;
  return (
    <main class="page">
      <Header title={game.title} subtitle={t`Every daily so far`} />
      <ModeBar game={game} mode="archive" level={level} when={month} />
      <section class="card">
        <div class="month">
          {month > monthOf(FIRST_DAILY) ? (
            <IconLink icon={ChevronLeft} label={t`Previous month`} href={pathTo(-1)} />
          ) : (
            <span />
          )}
          <hgroup>
            <h2>{monthLabel(month)}</h2>
            <p>{t`${solved} of ${count} solved`}</p>
          </hgroup>
          {month < monthOf(today.value) && (
            <IconLink icon={ChevronRight} label={t`Next month`} href={pathTo(1)} />
          )}
        </div>
        <div class="calendar" style={{ "--first": placeInWeek(`${month}-01`) + 1 }}>
          {weekOf(`${month}-01`).map((day) => (
            <small key={day} aria-hidden="true">
              {shortWeekdayLabel(day)}
            </small>
          ))}
          {days.map((day) =>
            out.includes(day) ? (
              <DayLink
                key={day}
                path={dailyPath(game.name, level)}
                day={day}
                standing={played?.get(day) ?? { status: "new" }}
              />
            ) : (
              <span key={day} aria-hidden="true">
                {Number(day.slice(8))}
              </span>
            ),
          )}
        </div>
      </section>
      <p class="fine legend">
        <Check aria-hidden="true" /> {t({ message: "solved", context: "key to a board’s mark" })}{" "}
        <Ellipsis aria-hidden="true" />{" "}
        {t({ message: "started", context: "key to a board’s mark" })} <Eye aria-hidden="true" />{" "}
        {t({ message: "solution shown", context: "key to a board’s mark" })}
      </p>
    </main>
  );
}
