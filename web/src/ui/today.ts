import { signal } from "@preact/signals";
import { type Day, localDay } from "../play/dates";

/** The device's date. Polled, since no timer set for midnight survives sleep or a change of zone. */
export const today = signal(localDay(new Date()));

export function checkToday(): Day {
  today.value = localDay(new Date());
  return today.peek();
}

setInterval(checkToday, 1000);
document.addEventListener("visibilitychange", checkToday);
