/** Export and import of everything a player has, as one JSON file. */
import { t } from "@lingui/core/macro";
import * as v from "valibot";
import { type Attempt, hasBeenSolved } from "../play/attempt";
import { GAME_NAMES } from "../play/facts";
import { DraftSchema, importDraft, loadHistory } from "./draft";
import {
  type Dated,
  dataOf,
  type Entries,
  FORMAT,
  isWritable,
  type Taken,
  writeAll,
} from "./entries";
import { type LeftOut, placeFor, slotOfResult, sortResults } from "./merge";
import { addPractice, PracticeSchema, practice } from "./practice";
import { leftBoards } from "./previousBoards";
import { awards, type Collection, climbs, trials } from "./progress";
import { readBlob } from "./readBlob";
import { addRecentBoards } from "./recentBoards";
import { resultKey, resultsChanged, resultsUnder } from "./results";
import { isUnderWay, save, saveKey, savesUnder, tidySaves } from "./saves";
import { AttemptSchema, Count, ResultSchema, SettingsSchema } from "./schemas";
import { importSettings, settings } from "./settings";

const APP = "everysquare";
const MOST_MEGABYTES = 100;
const RESUMABLE = 12;

const Header = v.object({ app: v.literal(APP), format: v.number() });
const Backup = v.object({
  settings: SettingsSchema,
  results: v.array(ResultSchema),
  saves: v.array(AttemptSchema),
  awards: v.optional(v.array(awards.schema), []),
  trials: v.optional(v.array(trials.schema), []),
  climbs: v.optional(v.array(climbs.schema), []),
  /** When each save was last played, by its key. */
  played: v.optional(v.record(v.string(), Count), {}),
  draft: v.optional(DraftSchema),
  practice: v.optional(PracticeSchema, {}),
});

/** Its message is a sentence for the player. */
export class BadBackup extends Error {}

async function readOwn() {
  const parts = await Promise.all([
    resultsUnder(""),
    savesUnder(""),
    awards.read(),
    trials.read(),
    climbs.read(),
  ]);
  const [results, saves, earned, timed, climbed] = parts;
  return { results, saves, earned, timed, climbed, whole: parts.every(({ whole }) => whole) };
}

export async function exportAll(): Promise<{ text: string; whole: boolean }> {
  const { results, saves, earned, timed, climbed, whole } = await readOwn();
  const text = JSON.stringify({
    app: APP,
    format: FORMAT,
    settings: settings.peek(),
    results: dataOf(results).sort((a, b) => a.at - b.at),
    saves: dataOf(saves),
    awards: dataOf(earned),
    trials: dataOf(timed),
    climbs: dataOf(climbed),
    played: Object.fromEntries([...saves.entries].map(([key, { at }]) => [key, at])),
    draft: loadHistory()?.draft,
    practice: practice.peek(),
  });
  return { text, whole };
}

/** All that an import changed, and all that it left out. */
export interface Imported {
  results: number;
  saves: number;
  settings: Taken;
  draft: Taken;
  practice: Taken;
  leftOut: LeftOut[];
}

/** Add what the file has and this browser lacks. Results and saves come all or none. */
export async function importAll(file: Blob): Promise<Imported> {
  const backup = await readBackup(file);
  const { results: ownResults, saves: ownSaves, earned, timed, climbed, whole } = await readOwn();
  if (!whole) throw new BadBackup(t`This browser’s storage cannot be read just now.`);

  const { added, refused } = sortResults(dataOf(ownResults), backup.results);
  const leftOut = refused.map(
    (result): LeftOut => ({ slot: slotOfResult(result), reason: "result-held" }),
  );
  const results = added.filter((result) => {
    if (isWritable(resultKey(result))) return true;
    leftOut.push({ slot: slotOfResult(result), reason: "newer" });
    return false;
  });

  const left = leftBoards();
  const finished = new Set([
    ...dataOf(ownResults).flatMap(({ solved, board }) => (solved ? [board] : [])),
    ...[...dataOf(ownSaves), ...left].filter(hasBeenSolved).map(({ board }) => board.id),
    ...dataOf(timed).map(({ uid }) => uid),
  ]);
  const held = new Map([...ownSaves.entries].map(([key, { data }]) => [key, data]));
  const saves = new Map<string, Dated<Attempt>>();
  for (const offered of backup.saves) {
    const { slot } = offered;
    const data = placeFor(offered, { saves: held, left, finished });
    if (!data) continue;
    if (typeof data === "string") leftOut.push({ slot, reason: data });
    else if (!isWritable(saveKey(data.slot))) leftOut.push({ slot, reason: "newer" });
    else {
      held.set(saveKey(data.slot), data);
      saves.set(saveKey(data.slot), { data, at: backup.played[saveKey(slot)] ?? Date.now() });
    }
  }

  const progress = new Map([
    ...missing(awards, earned, backup.awards),
    ...missing(trials, timed, backup.trials),
    ...missing(climbs, climbed, backup.climbs),
  ]);
  const entries = new Map<string, Dated<unknown>>([...saves, ...progress]);
  for (const data of results) entries.set(resultKey(data), { data, at: data.at });
  if (!(await writeAll(entries)))
    throw new BadBackup(t`This browser’s storage is full or turned off.`);
  // Boards in play belong in localStorage, where the home page looks for them.
  const inPlay = [...saves.values()].filter(
    ({ data }) => isUnderWay(data) || data.slot.mode === "pack",
  );
  for (const { data, at } of inPlay.sort((a, b) => b.at - a.at).slice(0, RESUMABLE)) save(data, at);
  for (const game of GAME_NAMES)
    addRecentBoards(
      game,
      results.flatMap((result) => (result.game === game ? [result.board] : [])),
    );
  await tidySaves();
  resultsChanged();
  return {
    results: results.length + progress.size,
    saves: saves.size,
    settings: importSettings(backup.settings),
    draft: backup.draft ? importDraft(backup.draft) : "same",
    practice: addPractice(backup.practice),
    leftOut,
  };
}

function missing<T>(
  collection: Collection<T>,
  own: Entries<T>,
  offered: T[],
): [string, Dated<unknown>][] {
  return offered
    .map((data): [string, Dated<T>] => [collection.keyOf(data), { data, at: Date.now() }])
    .filter(([key]) => !own.entries.has(key) && isWritable(key));
}

async function readBackup(file: Blob): Promise<v.InferOutput<typeof Backup>> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    const megabytes = MOST_MEGABYTES;
    throw new BadBackup(t`The file is over ${megabytes} MB, far too large to be an export.`);
  }
  const json = parseJson(await readBlob(file, "readAsText"));
  if (!v.is(Header, json)) throw new BadBackup(t`The file is not an Everysquare export.`);
  if (json.format > FORMAT) {
    throw new BadBackup(
      t`The file comes from a newer Everysquare. Update this one, then try again.`,
    );
  }
  const parsed = v.safeParse(Backup, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [key, index] = (parsed.issues[0].path ?? []).map(({ key }) => key);
  const part = String(key);
  if (typeof index !== "number")
    throw new BadBackup(t`The file is damaged: its “${part}” cannot be read.`);
  const number = index + 1;
  throw new BadBackup(t`The file is damaged: entry ${number} of its “${part}” cannot be read.`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!text.trim()) throw new BadBackup(t`The file is empty.`);
    if (text.includes(`"${APP}"`)) throw new BadBackup(t`The file is damaged or cut short.`);
    return null;
  }
}
