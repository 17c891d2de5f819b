import { lingui } from "@lingui/vite-plugin";
import { defineConfig } from "vitest/config";
import { OLDEST_IN_WORDS, TARGETS } from "./scripts/browsers.ts";
import { extractEnglish } from "./scripts/catalogues.ts";
import { engineFacts, techniqueNames } from "./scripts/engine.ts";

extractEnglish();

export default defineConfig({
  base: "./",
  define: { ENGINE_FACTS: await engineFacts() },
  plugins: [
    lingui({ macroTransform: true, failOnCompileError: true }),
    await techniqueNames(),
    {
      name: "oldest-browsers",
      transformIndexHtml: (page) => page.replace("OLDEST_BROWSERS", OLDEST_IN_WORDS),
    },
  ],
  build: {
    target: TARGETS,
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // The wait for a language would otherwise split the first download into many small files.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "index", tags: ["$initial"] }] } },
    },
  },
  // Pyodide refuses to run in a classic worker.
  worker: { format: "es" },
  test: {
    include: ["{src,scripts}/**/*.test.ts"],
    setupFiles: "scripts/test-setup.ts",
    testTimeout: 60_000,
  },
});
