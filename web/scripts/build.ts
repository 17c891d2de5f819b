/** Builds the whole site, into the Python package or into $EVERYSQUARE_SITE. */

import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "vite";
import { addEngine } from "./engine.ts";
import { PACKAGE, WEB } from "./files.ts";
import { addNotices, BUNDLED } from "./notices.ts";
import { stamp } from "./stamp.ts";

// A relative path starts at the top of the checkout, as it does for make and pytest.
const site = resolve(WEB, "..", process.env.EVERYSQUARE_SITE || join(PACKAGE, "site"));
// Beside the site, so that one rename puts it in place and a failed build leaves the old one.
const draft = join(dirname(site), `.site-${process.pid}`);

try {
  if (existsSync(site) && readdirSync(site).length > 0 && !existsSync(join(site, "sw.js"))) {
    throw new Error(`${site} holds something other than a built site, so it is left alone.`);
  }
  mkdirSync(draft, { recursive: true });
  const layout = await addEngine(draft);
  await build({
    root: WEB,
    logLevel: "warn",
    define: { ENGINE_LAYOUT: JSON.stringify(layout) },
    build: { outDir: draft, emptyOutDir: false, license: { fileName: BUNDLED } },
  });
  addNotices(draft);
  await stamp(draft);
  rmSync(site, { recursive: true, force: true });
  renameSync(draft, site);
  console.log(`Built ${site}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(draft, { recursive: true, force: true });
}
