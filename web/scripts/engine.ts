/** Adds the Python engine to the site, with Pyodide to run it and the data that it writes. */

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { loadPyodide, version } from "pyodide";
import type { Plugin } from "vite";
import type { EngineLayout } from "../src/engine/protocol.ts";
import { filesIn, fingerprint, hashesOf, PACKAGE, PYODIDE, WEB } from "./files.ts";

const CACHE = join(WEB, "node_modules/.cache/everysquare");
const CACHE_MS = 24 * 3600_000;
const SCRIPTS = ["engine.ts", "pack_engine.py", "site_data.py"];
const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"];
/** Parts of the package that neither the worker nor the site's data needs. */
const UNUSED = /^(cli|native|site|\.site-[^/]*)\/|^(api|__init__|__main__)\.py$|\.po$|__pycache__/;

export async function addEngine(site: string): Promise<EngineLayout> {
  function add(from: string, path: string) {
    const bytes = fs.readFileSync(from);
    fs.mkdirSync(dirname(join(site, path)), { recursive: true });
    fs.writeFileSync(join(site, path), bytes);
    return { path, size: bytes.length };
  }

  const packed = await pack();
  for (const path of filesIn(packed)) if (path.startsWith("data/")) add(join(packed, path), path);

  const addPacked = (name: string) =>
    add(join(packed, name), `engine/${fingerprint(hashesOf(packed, [name]))}/${name}`);
  const runtime = fingerprint(hashesOf(PYODIDE, RUNTIME));
  // Some hosts do not know .mjs for a script.
  const addRuntime = (name: string) =>
    add(join(PYODIDE, name), `engine/${runtime}/${name.replace(".mjs", ".js")}`);

  return {
    loader: addRuntime("pyodide.mjs"),
    glue: addRuntime("pyodide.asm.mjs"),
    wasm: addRuntime("pyodide.asm.wasm"),
    index: addPacked("packages.json"),
    stdlib: addPacked("stdlib.zip"),
    engine: addPacked("everysquare.zip"),
  };
}

/** The engine's records of the games, as JSON. */
export async function engineFacts(): Promise<string> {
  return fs.readFileSync(join(await pack(), "facts.json"), "utf8");
}

/** Puts each language's names for the techniques in its catalogue, so that one fetch brings both. */
export async function techniqueNames(): Promise<Plugin> {
  const names = JSON.parse(fs.readFileSync(join(await pack(), "techniques.json"), "utf8"));
  return {
    name: "technique-names",
    enforce: "post",
    transform(code, id) {
      const own = id.endsWith(".po") && names[basename(id, ".po")];
      return own ? `${code}\nexport const techniques = ${JSON.stringify(own)};` : null;
    },
  };
}

/** The folder of the zips and the data, made anew only if something they rest on has changed. */
async function pack(): Promise<string> {
  compileCatalogues();
  const sources = filesIn(PACKAGE).filter((path) => !UNUSED.test(path));
  const key = fingerprint(
    version,
    hashesOf(import.meta.dirname, SCRIPTS),
    hashesOf(PACKAGE, sources),
  );
  const folder = join(CACHE, key);
  if (fs.existsSync(folder)) return folder;

  fs.mkdirSync(CACHE, { recursive: true });
  for (const old of fs.readdirSync(CACHE).map((name) => join(CACHE, name))) {
    if (Date.now() - fs.statSync(old).mtimeMs > CACHE_MS) fs.rmSync(old, { recursive: true });
  }
  const draft = fs.mkdtempSync(`${folder}-`);
  await runPython(sources, draft);
  // Another build may have got there first.
  if (!fs.existsSync(folder)) fs.renameSync(draft, folder);
  return folder;
}

/** The engine reads each translation as a .mo file, which Babel makes from the .po beside it. */
function compileCatalogues(): void {
  const changed = (path: string) => fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  for (const po of fs.globSync("locales/*.po", { cwd: PACKAGE }).map((it) => join(PACKAGE, it))) {
    const mo = po.replace(/po$/, "mo");
    if (changed(mo) >= changed(po)) continue;
    execFileSync("pybabel", ["--quiet", "compile", "--input-file", po, "--output-file", mo]);
  }
}

/** Byte code suits only the Python that wrote it, so the packing runs in Pyodide itself. */
async function runPython(sources: string[], out: string): Promise<void> {
  const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
  for (const path of sources) {
    python.FS.mkdirTree(dirname(`/src/everysquare/${path}`));
    python.FS.writeFile(`/src/everysquare/${path}`, fs.readFileSync(join(PACKAGE, path)));
  }
  // The real one imports the public calls, and with them the parts that are left out.
  python.FS.writeFile("/src/everysquare/__init__.py", "");
  python.mountNodeFS("/scripts", import.meta.dirname);
  python.mountNodeFS("/out", out);
  // Pyodide will not start without an index of its packages, of which the site holds none.
  fs.writeFileSync(
    join(out, "packages.json"),
    JSON.stringify({ ...python.lockfile, packages: {} }),
  );
  try {
    python.runPython("import sys; sys.path += ['/src', '/scripts']");
    python.runPython("import pack_engine; pack_engine.write('/src', '/out')");
    python.runPython("import site_data; site_data.write('/out/data')");
    python.runPython("site_data.write_facts('/out')");
  } catch (error) {
    // Node would print the whole of Pyodide's minified source along with it.
    throw new Error(`The engine could not be packed.\n${(error as Error).message}`);
  }
}
