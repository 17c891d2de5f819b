/**
 * The page's language, which holds until the next page load. Lingui's macros import `i18n` from
 * here, so no module that has a sentence runs before the catalogue is in, and constants may use `t`.
 */
import { i18n, type Messages } from "@lingui/core";
import { negotiate } from "./languages";

export const LANGUAGE_KEY = "language";

interface Catalogue {
  messages: Messages;
  /** The engine's names for the techniques, which the build adds (scripts/engine.ts). */
  techniques?: Record<string, string>;
}

const CATALOGUES = import.meta.glob<Catalogue>("./messages/*.po");

function chosen(): string | null {
  try {
    return localStorage.getItem(`everysquare/${LANGUAGE_KEY}`);
  } catch {
    return null;
  }
}

async function load(choice: string | null): Promise<Catalogue & ReturnType<typeof negotiate>> {
  const wanted = negotiate(navigator.languages, choice);
  const fetchCatalogue = CATALOGUES[`./messages/${wanted.language}.po`];
  if (!fetchCatalogue) throw new Error(`There is no catalogue for ${wanted.language}.`);
  return { ...wanted, ...(await fetchCatalogue()) };
}

// public/not-started.js reads this, so as not to report a failure during the wait.
// Unit tests have no document.
const page = globalThis.document?.documentElement;
page?.toggleAttribute("data-starting", true);

const loaded = await load(chosen())
  .catch(() => load("en"))
  .catch((error) => {
    page?.removeAttribute("data-starting");
    document.getElementById("not-started")?.removeAttribute("hidden");
    throw error;
  });

export const { language, locale, techniques: translatedTechniques } = loaded;
i18n.loadAndActivate({ locale, messages: loaded.messages });

export { i18n };
