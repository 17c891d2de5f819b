import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { Engine } from "./client";

/** Progress while the player waits: the engine's start, then its own reports, or else `doing`. */
export function Waiting({ engine, doing }: { engine: Engine; doing: string }): JSX.Element {
  const status = engine.status.value;
  const progress =
    status.phase === "loading"
      ? { done: status.progress, doing: t`Starting the puzzle engine…` }
      : engine.progress.value;
  return (
    <div class="waiting">
      <p role="status">{progress?.doing ?? doing}</p>
      {progress ? (
        <progress key="known" aria-label={t`Progress`} value={progress.done} />
      ) : (
        <progress key="unknown" aria-label={t`Progress`} />
      )}
    </div>
  );
}
