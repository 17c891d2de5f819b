import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { databaseTrouble } from "../store/database";
import { metNewer } from "../store/entries";
import { localTrouble } from "../store/local";
import { unread } from "../store/saves";

function warning(): string | null {
  if (localTrouble.value === "full")
    return t`Storage is full. You can play on, but progress is not being saved.`;
  if (localTrouble.value)
    return t`This browser forbids storage. You can play on, but progress is not being saved.`;
  if (unread.value.length)
    return t`Part of this browser’s storage is unavailable, so a saved game could not be read. It is left untouched: reload to try again.`;
  if (databaseTrouble.value)
    return t`Part of this browser’s storage is unavailable, so older records may not show.`;
  if (metNewer.value)
    return t`Some saved data is from a newer Everysquare. It is left untouched, and not saved over.`;
  return null;
}

export function StorageWarning(): JSX.Element | null {
  const [closed, setClosed] = useState<string | null>(null);
  const text = warning();
  if (!text || text === closed) return null;
  return (
    <p class="warning" role="alert">
      {text} <a href="#/settings">{t`Export`}</a>{" "}
      <button type="button" onClick={() => setClosed(text)}>
        {t`Close`}
      </button>
    </p>
  );
}
