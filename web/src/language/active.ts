/**
 * The page's language, which holds until the next page load. Lingui's macros import `i18n` from
 * here, so no module that has a sentence runs before the catalogue is in, and constants may use `t`.
 */
import { i18n, type Messages } from "@lingui/core";
import { negotiate } from "./languages";
import { messages as english } from "./messages/en.po";

export const LANGUAGE_KEY = "language";

interface Catalogue {
  messages: Messages;
  /** The engine's names for the techniques, which the build adds (scripts/engine.ts). */
  techniques?: Record<string, string>;
}

const CATALOGUES = import.meta.glob<Catalogue>(["./messages/*.po", "!./messages/en.po"]);

function chosen(): string | null {
  try {
    return localStorage.getItem(`everysquare/${LANGUAGE_KEY}`);
  } catch {
    return null;
  }
}

const wanted = negotiate(navigator.languages, chosen());
const load = CATALOGUES[`./messages/${wanted.language}.po`];
// public/not-started.js reads this, so as not to report a failure during the wait.
if (load) document.documentElement.dataset.starting = "";
const catalogue = load && (await load().catch(() => undefined));

export const { language, locale } = catalogue ? wanted : negotiate(navigator.languages, "en");
i18n.loadAndActivate({ locale, messages: catalogue?.messages ?? english });
export const translatedTechniques = catalogue?.techniques;

export { i18n };
