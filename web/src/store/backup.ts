/** Export and import of everything a player has, as one JSON file. */
import * as v from "valibot";
import { type Attempt, hasBeenSolved, isStarted } from "../play/attempt";
import { GAME_NAMES } from "../play/facts";
import { oneEach } from "../play/records";
import { DraftSchema, importDraft, loadHistory } from "./draft";
import {
  type Dated,
  dataOf,
  FORMAT,
  type Found,
  isWritable,
  type Taken,
  writeAll,
} from "./entries";
import { isOvertaken, newResults, placeFor } from "./merge";
import { leftBoards } from "./previousBoards";
import { awards, type Collection, trials } from "./progress";
import { noteHad } from "./recentBoards";
import { resultKey, resultsChanged, resultsUnder } from "./results";
import { save, saveKey, savesUnder, tidySaves } from "./saves";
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
  /** When each save was last played, by its key. */
  played: v.optional(v.record(v.string(), Count), {}),
  draft: v.optional(DraftSchema),
});

/** Its message is a sentence for the player. */
export class BadBackup extends Error {}

async function readOwn() {
  const parts = await Promise.all([resultsUnder(""), savesUnder(""), awards.read(), trials.read()]);
  const [results, saves, earned, timed] = parts;
  return { results, saves, earned, timed, whole: parts.every(({ whole }) => whole) };
}

export async function exportAll(): Promise<{ text: string; whole: boolean }> {
  const { results, saves, earned, timed, whole } = await readOwn();
  const text = JSON.stringify({
    app: APP,
    format: FORMAT,
    settings: settings.peek(),
    results: oneEach(dataOf(results)),
    saves: dataOf(saves),
    awards: dataOf(earned),
    trials: dataOf(timed),
    played: Object.fromEntries([...saves.entries].map(([key, { at }]) => [key, at])),
    draft: loadHistory()?.draft,
  });
  return { text, whole };
}

/** All that an import changed. */
export interface Imported {
  results: number;
  saves: number;
  settings: Taken;
  draft: Taken;
}

/** Add what the file has and this browser lacks. Results and saves come all or none. */
export async function importAll(file: Blob): Promise<Imported> {
  const backup = await readBackup(file);
  const { results: ownResults, saves: ownSaves, earned, timed, whole } = await readOwn();
  if (!whole) throw new BadBackup("This browser’s storage cannot be read just now.");

  const results = newResults(dataOf(ownResults), backup.results).filter((result) =>
    isWritable(resultKey(result)),
  );
  const left = leftBoards();
  const finished = new Set([
    ...dataOf(ownResults).flatMap(({ solved, board }) => (solved ? [board] : [])),
    ...[...dataOf(ownSaves), ...left].filter(hasBeenSolved).map(({ board }) => board.id),
  ]);
  const held = new Map([...ownSaves.entries].map(([key, { data }]) => [key, data]));
  const saves = new Map<string, Dated<Attempt>>();
  for (const offered of backup.saves) {
    // A trial that has since ended would be run a second time.
    if (offered.trial || isOvertaken(offered, left)) continue;
    const data = placeFor(offered, held, finished);
    if (!data || !isWritable(saveKey(data.slot))) continue;
    held.set(saveKey(data.slot), data);
    saves.set(saveKey(data.slot), { data, at: backup.played[saveKey(offered.slot)] ?? Date.now() });
  }

  const progress = new Map([
    ...missing(awards, earned, backup.awards),
    ...missing(trials, timed, backup.trials),
  ]);
  const entries = new Map<string, Dated<unknown>>([...saves, ...progress]);
  for (const data of results) entries.set(resultKey(data), { data, at: data.at });
  if (!(await writeAll(entries)))
    throw new BadBackup("This browser’s storage is full or turned off.");
  // Boards in play belong in localStorage, where the home page looks for them.
  const inPlay = [...saves.values()].filter(({ data }) => isStarted(data));
  for (const { data, at } of inPlay.sort((a, b) => b.at - a.at).slice(0, RESUMABLE)) save(data, at);
  for (const game of GAME_NAMES)
    noteHad(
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
  };
}

function missing<T>(
  collection: Collection<T>,
  own: Found<T>,
  offered: T[],
): [string, Dated<unknown>][] {
  return offered
    .map((data): [string, Dated<T>] => [collection.keyOf(data), { data, at: Date.now() }])
    .filter(([key]) => !own.entries.has(key) && isWritable(key));
}

async function readBackup(file: Blob): Promise<v.InferOutput<typeof Backup>> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new BadBackup(`The file is over ${MOST_MEGABYTES} MB, far too large to be an export.`);
  }
  const json = parseJson(await decodeText(file));
  if (!v.is(Header, json)) throw new BadBackup("The file is not an Everysquare export.");
  if (json.format > FORMAT) {
    throw new BadBackup(
      "The file comes from a newer Everysquare. Update this one, then try again.",
    );
  }
  const parsed = v.safeParse(Backup, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [list, index] = (parsed.issues[0].path ?? []).map(({ key }) => key);
  const place = typeof index === "number" ? `entry ${index + 1} of its ${list}` : `its ${list}`;
  throw new BadBackup(`The file is damaged: ${place} cannot be read.`);
}

/** An export that has been through Notepad may have come back as UTF-16. */
async function decodeText(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!text.trim()) throw new BadBackup("The file is empty.");
    if (text.includes(`"${APP}"`)) throw new BadBackup("The file is damaged or cut short.");
    return null;
  }
}
