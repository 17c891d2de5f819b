import { t } from "@lingui/core/macro";
import { Check, Eye } from "lucide-preact";
import type { JSX } from "preact";
import { weekdayInitial, weekdayLabel } from "../language/dates";
import { type Day, monthOf, weekOf } from "../play/dates";
import { type Standing, standings, standingText } from "../session/dailies";
import type { Game } from "../session/game";
import { today } from "../ui/today";
import { useLoaded } from "../ui/useLoaded";

/** How the dailies stand in the week of `day`. */
export function Week({
  game,
  level,
  day,
}: {
  game: Game;
  level: string | null;
  day: Day;
}): JSX.Element {
  const days = weekOf(day);
  const played = useLoaded(day, async () => {
    const months = [...new Set(days.map(monthOf))];
    const found = await Promise.all(months.map((month) => standings(game, level, month)));
    return new Map(found.flatMap((month) => [...month]));
  });
  return (
    <ol class="week" aria-label={t`This week’s dailies`}>
      {days.map((date) => {
        const name = weekdayLabel(date);
        const standing: Standing = played?.get(date) ?? { status: "new" };
        const out = date <= today.value;
        const text = `${name}, ${out ? standingText(standing) : t({ message: "not out yet", comment: "Said of a future day’s daily, after the weekday" })}`;
        const Mark = { solved: Check, shown: Eye, started: null, new: null }[standing.status];
        return (
          <li
            key={name}
            title={text}
            aria-label={text}
            data-status={out ? standing.status : "future"}
            aria-current={date === day ? "date" : undefined}
          >
            {Mark ? <Mark aria-hidden="true" /> : weekdayInitial(date)}
          </li>
        );
      })}
    </ol>
  );
}
