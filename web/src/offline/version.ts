/** The version of the site that this tab is running. */

import { VERSION_HEADER } from "./names";

export function pageVersion(): string {
  return document.querySelector<HTMLMetaElement>("meta[name=site-version]")?.content ?? "";
}

/** Fetch this version's copy of a file whose path is the same in every version. */
export function fetchOwn(path: string): Promise<Response> {
  return fetch(path, { headers: { [VERSION_HEADER]: pageVersion() } });
}
