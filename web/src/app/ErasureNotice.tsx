import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dueErasureNotice } from "../store/erasure";

export const ERASURE_ADVICE = t`Safari erases a site’s records after seven days without a visit. To keep yours, export them, add Everysquare to your Home Screen or Dock, and import them there: the app starts empty.`;

/** Shown on one visit only. */
export function ErasureNotice(): JSX.Element | null {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const leaving = new AbortController();
    void dueErasureNotice(leaving.signal).then(setShown);
    return () => leaving.abort();
  }, []);
  if (!shown) return null;
  return (
    <section class="card" aria-label={t`Keeping your records`}>
      <p role="status">{ERASURE_ADVICE}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={() => setShown(false)}>
          {t`Got it`}
        </button>
        <a class="button primary" href="#/settings">
          {t`Export`}
        </a>
      </div>
    </section>
  );
}
