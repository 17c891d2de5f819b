/** Fails if a translation of the page is missing or stale, or has different gaps. */

import { LANGUAGES } from "../src/language/languages.ts";
import { extractEnglish, faultsOf, readCatalogue } from "./catalogues.ts";

extractEnglish();
const english = await readCatalogue("en");
for (const language of Object.keys(LANGUAGES)) {
  for (const fault of faultsOf(await readCatalogue(language), english)) {
    console.error(`${language}.po: ${fault}`);
    process.exitCode = 1;
  }
}
if (process.exitCode) console.error("Run `make messages`, then see docs/languages.md.");
