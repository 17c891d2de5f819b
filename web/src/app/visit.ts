import { signal } from "@preact/signals";
import { focusBoard } from "../board/BoardView";
import type { Day } from "../play/dates";
import { setOf } from "../play/packNames";
import { slotPath } from "../play/slot";
import { isInPlay } from "../store/saves";
import { announce } from "../ui/Announcer";
import { checkToday } from "../ui/today";
import { parseRoute, type Route } from "./routes";

/** Kept with the browser's history entry, so that a reload comes back to the same place. */
interface Place {
  /** The date that the address was read on, which says what "today's daily" means. */
  day: Day;
  /** The address of the board or the editor last left, for a page's arrow to lead back to. */
  from: string | null;
  /** The addresses that led here, oldest first. Coming back to one drops those after it. */
  trail?: string[];
}

export interface Visit extends Place {
  count: number;
  address: string;
  route: Route;
  /** The label of the menu or arrow that a keyboard came by, which keeps the focus. */
  refocus: string | null;
}

/** Pages that a player looks into while a board waits. */
const ASIDES: Route["page"][] = ["help", "techniques", "drill", "stats", "settings"];

const LONGEST_TRAIL = 20;

function wayBack({ route, from }: Visit): string | null {
  if (route.page === "make") return "#/make";
  if (route.page === "make-set") return "#/make/set";
  if (route.page === "packs" && route.pack && setOf(route.pack)) return `#/set/${route.pack}`;
  if (route.page === "play")
    return route.slot.mode === "lesson" ? from : `#/${slotPath(route.slot)}`;
  return ASIDES.includes(route.page) ? from : null;
}

/** The route is read once a visit, so that midnight never swaps a board in play (A7). */
function locate(
  known: Place | null,
  from: string | null,
  left: string[] = [],
): Omit<Visit, "count" | "refocus"> {
  const then = known && parseRoute(location.hash, known.day);
  const resumes = known && then?.page === "play" && isInPlay(then.slot);
  const day = resumes ? known.day : checkToday();
  const route = parseRoute(location.hash, day);
  const address = route.page === "play" ? `#/${slotPath(route.slot)}` : location.hash || "#/";
  const earlier = left.includes(address) ? left.slice(0, left.indexOf(address)) : left;
  const trail = known?.trail ?? earlier.slice(-LONGEST_TRAIL);
  const place = { day, from: known ? known.from : from, trail };
  history.replaceState(place, "");
  return { ...place, route, address };
}

export const visit = signal<Visit>({ count: 0, refocus: null, ...locate(history.state, null) });

function arrive(known: Place | null, from: string | null, left = visit.peek().trail): void {
  const stepper = document.querySelector('[data-input="keys"] :is(select, .month a):focus');
  const refocus = stepper?.getAttribute("aria-label") ?? null;
  announce("");
  visit.value = { count: visit.peek().count + 1, refocus, ...locate(known, from, left) };
}

/** Show another address in place of this one, which Back then passes over. */
export function redirect(path: string): void {
  history.replaceState(null, "", `#/${path}`);
  arrive(null, visit.peek().from);
}

addEventListener("hashchange", () => {
  const { trail = [], address } = visit.peek();
  arrive(history.state, wayBack(visit.peek()), [...trail, address]);
});
// A link to the present address changes no hash, but after midnight it means another board.
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.href !== location.href || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const { route, from } = visit.peek();
  if (JSON.stringify(parseRoute(location.hash, checkToday())) === JSON.stringify(route))
    focusBoard();
  else arrive(null, from);
});
