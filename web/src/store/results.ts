import { signal } from "@preact/signals";
import type { GameName } from "../play/board";
import { firstResults, type Result } from "../play/records";
import { readAll, tidy, write } from "./entries";
import { ResultSchema } from "./schemas";

const PREFIX = "result/";

/** Rises whenever results change, in this tab or another, for views to read them again. */
export const resultsVersion = signal(0);

const otherTabs = new BroadcastChannel("everysquare/results");
otherTabs.onmessage = () => resultsVersion.value++;

export function resultsChanged(): void {
  resultsVersion.value++;
  otherTabs.postMessage(null);
}

/** Every result has a key of its own, so no tab or import can write over another's. */
export function resultKey({ game, level, day, uid }: Result): string {
  return `${PREFIX}${game}/${level}/${day ? `daily/${day}` : "unlimited"}/${uid}`;
}

export function addResult(result: Result): void {
  write(resultKey(result), result);
  void tidy(PREFIX, 0).then(resultsChanged);
  // Asked now and not on arrival, since some browsers put the question to the player.
  void navigator.storage?.persist?.().catch(() => false);
}

/** Every result whose key goes on with `path`. */
export function resultsUnder(path: string): Promise<Map<string, Result>> {
  return readAll(PREFIX + path, ResultSchema);
}

export async function levelResults(game: GameName, level: string): Promise<Result[]> {
  return firstResults([...(await resultsUnder(`${game}/${level}/`)).values()]);
}

/** The dailies whose date starts with `when`. */
export async function dailyResults(
  game: GameName,
  levels: readonly string[],
  when = "",
): Promise<Result[]> {
  const found = await Promise.all(
    levels.map((level) => resultsUnder(`${game}/${level}/daily/${when}`)),
  );
  return firstResults(found.flatMap((results) => [...results.values()]));
}
