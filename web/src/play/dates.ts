/** Days are `YYYY-MM-DD` on the device's own calendar. Sums use UTC, which has no clock changes. */
export type Day = string;

export function localDay(now: Date): Day {
  return fromUtc(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && fromUtc(time) === text;
}

export function addDays(day: Day, count: number): Day {
  return fromUtc(Date.parse(day) + count * 86_400_000);
}

export function daysBetween(first: Day, last: Day): number {
  return (Date.parse(last) - Date.parse(first)) / 86_400_000;
}

export function monthOf(day: Day): string {
  return day.slice(0, 7);
}

export function addMonths(month: string, count: number): string {
  const date = new Date(`${month}-01`);
  return monthOf(fromUtc(date.setUTCMonth(date.getUTCMonth() + count)));
}

export function daysOf(month: string): Day[] {
  const days = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index));
  return days.filter((day) => monthOf(day) === month);
}

/** From 0 for Monday. */
export function weekday(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

// Spelled out here because the first use of Intl costs a slow phone tens of milliseconds.
export const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

function monthName(dayOrMonth: string): string {
  return MONTHS[Number(dayOrMonth.slice(5, 7)) - 1] ?? "";
}

export function monthLabel(month: string): string {
  return `${monthName(month)} ${month.slice(0, 4)}`;
}

export function dateLabel(day: Day): string {
  return `${Number(day.slice(8))} ${monthName(day)}`;
}

export function shortDateLabel(day: Day): string {
  return `${Number(day.slice(8))} ${monthName(day).slice(0, 3)}`;
}

export function dayLabel(day: Day): string {
  return `${WEEKDAYS[weekday(day)]} ${dateLabel(day)}`;
}

function fromUtc(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}
