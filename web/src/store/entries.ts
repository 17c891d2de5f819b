/**
 * Everything stored is an entry: `{format, at, data}` as JSON under its own key. Entries are
 * written to localStorage, and move to the database later; a key in localStorage hides the database's copy.
 */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { database } from "./database";
import { local } from "./local";

export const FORMAT = 1;

export type Schema<T> = v.GenericSchema<unknown, T>;

/** What came of taking in part of an export: it was here already, or was or was not stored. */
export type Taken = "same" | "kept" | "unkept";

const Entry = v.object({
  format: v.number(),
  at: v.optional(v.unknown()),
  data: v.optional(v.unknown()),
});

/** Keys that a newer version wrote. They are never written over. */
const newer = new Set<string>();
export const metNewer = signal(false);

function unwrap(key: string, text: unknown): v.InferOutput<typeof Entry> | null {
  try {
    const entry = v.parse(Entry, JSON.parse(String(text)));
    if (entry.format <= FORMAT) return entry;
    newer.add(key);
    metNewer.value = true;
  } catch {
    // A damaged entry reads as a missing one, and costs nothing else.
  }
  return null;
}

/** An entry's data, with the time that it was written. */
export interface Dated<T> {
  data: T;
  at: number;
}

function decode<T>(key: string, text: unknown, schema: Schema<T>): Dated<T> | null {
  const entry = unwrap(key, text);
  const parsed = v.safeParse(schema, entry?.data);
  return parsed.success ? { data: parsed.output, at: Number(entry?.at) || 0 } : null;
}

function encode({ at, data }: Dated<unknown>): string {
  return JSON.stringify({ format: FORMAT, at, data });
}

export function readDated<T>(key: string, schema: Schema<T>): Dated<T> | null {
  return decode(key, local.get(key), schema);
}

export function readLocal<T>(key: string, schema: Schema<T>): T | null {
  return readDated(key, schema)?.data ?? null;
}

/** Rejects if the entry may exist but cannot be read. */
export async function read<T>(key: string, schema: Schema<T>): Promise<T | null> {
  return decode(key, local.get(key) ?? (await database.get(key)), schema)?.data ?? null;
}

export interface Entries<T> {
  entries: Map<string, Dated<T>>;
  /** False if the database could not be read, so that some may be missing. */
  whole: boolean;
}

export async function readAll<T>(prefix: string, schema: Schema<T>): Promise<Entries<T>> {
  const entries = new Map<string, Dated<T>>();
  // Taken first, so that an entry that moves to the database meanwhile is not missed in both.
  const inLocal = local.keys(prefix).map((key) => [key, local.get(key)] as const);
  const visit = (key: string, text: unknown): void => {
    const entry = decode(key, text, schema);
    if (entry) entries.set(key, entry);
  };
  const whole = await database.each(prefix, visit);
  for (const [key, text] of inLocal) visit(key, text);
  return { entries, whole };
}

export async function holdsAny(prefix: string): Promise<boolean> {
  return local.keys(prefix).length > 0 || database.holdsAny(prefix);
}

export function dataOf<T>({ entries }: Entries<T>): T[] {
  return [...entries.values()].map(({ data }) => data);
}

/** Says whether the entry has been stored. */
export function write(key: string, data: unknown, at = Date.now()): boolean {
  // Another tab may have been updated since this one last read the key.
  const stored = local.get(key);
  if (stored && !stored.startsWith(`{"format":${FORMAT},`)) unwrap(key, stored);
  return !newer.has(key) && local.set(key, encode({ data, at }));
}

export function isWritable(key: string): boolean {
  return !newer.has(key);
}

/** Write many entries at once, all or none. Their keys must have been read, and be writable. */
export async function writeAll(entries: ReadonlyMap<string, Dated<unknown>>): Promise<boolean> {
  const texts = new Map([...entries].map(([key, entry]) => [key, encode(entry)]));
  if (!(await database.put(texts))) return false;
  for (const key of texts.keys()) local.remove(key);
  return true;
}

/** localStorage's keys under `prefix`, last written first. */
export function recentKeys(prefix: string): string[] {
  return local
    .keys(prefix)
    .flatMap((key) => {
      const entry = readDated(key, v.unknown());
      return entry ? [{ key, at: entry.at }] : [];
    })
    .sort((a, b) => b.at - a.at)
    .map(({ key }) => key);
}

/** Move all but the last `keep` entries under `prefix` from localStorage to the database. */
export async function tidy(prefix: string, keep: number): Promise<void> {
  const keys = recentKeys(prefix).slice(keep);
  const texts = new Map(keys.map((key) => [key, local.get(key) ?? ""]));
  if (!texts.size || !(await database.put(texts))) return;
  for (const [key, text] of texts) if (local.get(key) === text) local.remove(key);
}
