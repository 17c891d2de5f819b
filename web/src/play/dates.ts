import { placeInWeek } from "../language/dates";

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

/** The seven days of the locale's week that `day` is in. */
export function weekOf(day: Day): Day[] {
  const first = addDays(day, -placeInWeek(day));
  return Array.from({ length: 7 }, (_, index) => addDays(first, index));
}

function fromUtc(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}
