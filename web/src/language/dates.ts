/** Days and months as the player's locale writes them. Both are ISO text, which parses as UTC. */
import { locale } from "./active";

/** Made on first use, since the first use of Intl costs a slow phone tens of milliseconds. */
function label(options: Intl.DateTimeFormatOptions): (dayOrMonth: string) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (dayOrMonth) => {
    format ??= new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
    return format.format(new Date(dayOrMonth));
  };
}

export const monthLabel = label({ month: "long", year: "numeric" });
export const dateLabel = label({ day: "numeric", month: "long" });
export const shortDateLabel = label({ day: "numeric", month: "short" });
export const dayLabel = label({ weekday: "long", day: "numeric", month: "long" });
export const fullDateLabel = label({ dateStyle: "long" });
export const weekdayLabel = label({ weekday: "long" });
export const shortWeekdayLabel = label({ weekday: "short" });
export const weekdayInitial = label({ weekday: "narrow" });

const shortDayLabel = label({ weekday: "short", day: "numeric", month: "short" });
/** The letters that fit under a title on a small phone. */
const MOST_IN_HEADER = 20;

export function headerDayLabel(day: string): string {
  const whole = dayLabel(day);
  return whole.length > MOST_IN_HEADER ? shortDayLabel(day) : whole;
}

/** From 1 for Monday to 7 for Sunday. */
interface WeekInfo {
  firstDay: number;
}

/** A day's place in the locale's week, from 0. A browser that does not say starts on Monday. */
export function placeInWeek(day: string): number {
  const place: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(
    locale,
  );
  const first = (place.getWeekInfo?.() ?? place.weekInfo)?.firstDay ?? 1;
  return (new Date(day).getUTCDay() + 7 - first) % 7;
}
