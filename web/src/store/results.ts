import { signal } from "@preact/signals";
import type { GameName } from "../play/facts";
import { firstResults, type Result, subjectOf } from "../play/records";
import { dataOf, type Entries, readAll, tidy, write } from "./entries";
import { ResultSchema } from "./schemas";

const PREFIX = "result/";

/** Rises whenever results change, in this tab or another, for views to read them again. */
export const resultsVersion = signal(0);

/** What has been read, by path, so that a long history is read once and not for every board. */
const known = new Map<string, Promise<Entries<Result>>>();

function forget(): void {
  known.clear();
  resultsVersion.value++;
}

const otherTabs = new BroadcastChannel("everysquare/results");
otherTabs.onmessage = forget;

export function resultsChanged(): void {
  forget();
  otherTabs.postMessage(null);
}

/** The start of the keys of all results for one daily, or for one game in Unlimited. */
function subjectPath({ game, level, day, uid }: Result): string {
  return `${game}/${level}/${day ? `daily/${day}` : `unlimited/${uid}`}`;
}

/** Every result has a key of its own, so no tab, import or second solve can write over another. */
export function resultKey(result: Result): string {
  const { day, uid, at } = result;
  return `${PREFIX}${subjectPath(result)}${day ? `/${uid}` : ""}/${at}`;
}

export function addResult(result: Result): void {
  const key = resultKey(result);
  write(key, result);
  for (const [path, results] of known) {
    if (key.startsWith(PREFIX + path))
      known.set(
        path,
        results.then((found) => {
          found.entries.set(key, { data: result, at: result.at });
          return found;
        }),
      );
  }
  // Records are worked out afresh only later, so that the solve is painted first.
  void tidy(PREFIX, 0).then(() => {
    resultsVersion.value++;
    otherTabs.postMessage(null);
  });
  keepStorage();
}

/** Asked with a result and not on arrival, since some browsers put the question to the player. */
export function keepStorage(): void {
  void navigator.storage?.persist?.().catch(() => false);
}

/** Every result whose key goes on with `path`. */
export function resultsUnder(path: string): Promise<Entries<Result>> {
  return readAll(PREFIX + path, ResultSchema);
}

async function recall(path: string): Promise<Entries<Result>> {
  const reading = known.get(path) ?? resultsUnder(path);
  known.set(path, reading);
  const found = await reading;
  if (!found.whole) known.delete(path);
  return found;
}

export async function levelResults(game: GameName, level: string): Promise<Result[]> {
  return firstResults(dataOf(await recall(`${game}/${level}/`)));
}

/** The same, or null if some may be missing, when no record can be claimed. */
export async function wholeLevelResults(game: GameName, level: string): Promise<Result[] | null> {
  const found = await recall(`${game}/${level}/`);
  return found.whole ? firstResults(dataOf(found)) : null;
}

/** Every result of the dailies whose date starts with `when`. A streak counts them all. */
export async function allDailyResults(
  game: GameName,
  levels: readonly string[],
  when = "",
): Promise<Result[]> {
  const found = await Promise.all(levels.map((level) => recall(`${game}/${level}/daily/${when}`)));
  return found.flatMap(dataOf);
}

export async function dailyResults(
  game: GameName,
  levels: readonly string[],
  when = "",
): Promise<Result[]> {
  return firstResults(await allDailyResults(game, levels, when));
}

export async function gameResults(game: GameName): Promise<Result[]> {
  return firstResults(dataOf(await recall(`${game}/`)));
}

/** The solve already held for the daily or the game that `result` is about. */
export async function earlierSolve(result: Result): Promise<Result | undefined> {
  return firstResults(dataOf(await resultsUnder(subjectPath(result)))).find(
    (held) => held.solved && subjectOf(held) === subjectOf(result),
  );
}
