import { defineConfig } from "@lingui/cli";
import { formatter } from "@lingui/format-po";
import { createSwcExtractor } from "@lingui/native-tools";
import { LANGUAGES } from "./src/language/languages.ts";

export default defineConfig({
  sourceLocale: "en",
  locales: Object.keys(LANGUAGES),
  catalogs: [
    {
      path: "<rootDir>/src/language/messages/{locale}",
      include: ["<rootDir>/src"],
      exclude: ["**/*.test.ts", "**/*.d.ts"],
    },
  ],
  extractors: [createSwcExtractor()],
  // By file, so that a translator reads a page's sentences together.
  orderBy: "origin",
  format: formatter({ lineNumbers: false }),
  runtimeConfigModule: ["#language", "i18n"],
});
