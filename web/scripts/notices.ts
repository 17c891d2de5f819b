/** Writes notices.txt: the licence of everything in the site. */

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "pyodide";
import { WEB } from "./files.ts";

/** Where Vite lists the npm packages that it bundled. */
export const BUNDLED = "bundled.json";

interface Bundled {
  name: string;
  version: string;
  text?: string;
}

const read = (path: string) => readFileSync(join(WEB, path), "utf8");

export function addNotices(site: string): void {
  const bundled: Bundled[] = JSON.parse(readFileSync(join(site, BUNDLED), "utf8"));
  rmSync(join(site, BUNDLED));
  const notices = new Map([
    ["Everysquare", read("../LICENSE")],
    // Vite does not see a font that comes in through a style sheet.
    ["Nunito", read("node_modules/@fontsource-variable/nunito/LICENSE")],
  ]);
  for (const { name, version, text } of bundled) {
    if (!text) throw new Error(`${name} is bundled, but has no licence text to pass on.`);
    if (!name.startsWith("@fontsource")) notices.set(`${name} ${version}`, text);
  }
  // Pyodide's npm package holds no licence files, so they are kept here.
  notices.set(`Pyodide ${version}`, read("licences/pyodide.txt"));
  notices.set("CPython", read("licences/cpython.txt"));
  notices.set("Libraries within Pyodide and CPython", read("licences/runtime.txt"));

  const rule = "=".repeat(80);
  const sections = [...notices].map(
    ([name, text]) => `${rule}\n${name}\n${rule}\n\n${text.trim()}\n`,
  );
  // The byte order mark tells a browser the encoding when the host does not.
  writeFileSync(join(site, "notices.txt"), `\ufeffLicences\n\n${sections.join("\n\n")}`);
}
