/** Paths and file helpers for the build. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

export const WEB = join(import.meta.dirname, "..");
export const PACKAGE = join(WEB, "../src/everysquare");
export const PYODIDE = join(WEB, "node_modules/pyodide");

/** Every file under a folder, sorted, as paths from that folder with forward slashes. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
}

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export function hashesOf(folder: string, paths: string[]): Record<string, string> {
  return Object.fromEntries(paths.map((path) => [path, sha256(readFileSync(join(folder, path)))]));
}

/** A short name that changes whenever any of the parts does. */
export function fingerprint(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 12);
}
