import { t } from "@lingui/core/macro";
import { useComputed, useSignal } from "@preact/signals";
import { History } from "lucide-preact";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { isStarted } from "../play/attempt";
import { achievementsOf } from "../session/achievements";
import type { Session } from "../session/session";
import { Control } from "../ui/Control";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/useLoaded";
import { PlayContext } from "./context";
import { details, shareSolve, solvedIn, streakWords } from "./share";

/**
 * The way back to what a slip has put away (A14): the first result of a board being replayed, or
 * the board left for this one. `compact` is for a place that holds another button already.
 */
export function useOffer(session: Session, compact: boolean): JSX.Element | null {
  const { previous } = useContext(PlayContext);
  const replaying = useComputed(() => session.attempt.value.first !== undefined).value;
  const look = compact ? { class: "button round", icon: History } : { class: "button small" };
  if (replaying) return <FirstResult session={session} look={look} />;
  // Once the player is drawing, only unfinished work is worth the room.
  if (!previous || (session.lines.value.length && !isStarted(previous.attempt))) return null;
  return <Control {...look} label={t`Previous board`} run={previous.open} />;
}

function FirstResult({
  session,
  look,
}: {
  session: Session;
  look: { class: string };
}): JSX.Element {
  const open = useSignal(false);
  const { games } = useContext(PlayContext);
  const achieved = useLoaded("achievements", () => achievementsOf(session, games));
  const { first } = session.attempt.peek();
  return (
    <>
      <Control {...look} label={t`First result`} run={() => (open.value = true)} />
      {open.value && first && (
        <Dialog
          title={solvedIn(first)}
          cancel={t`Close`}
          confirm={{
            label: t`Share`,
            run: () => void shareSolve(session, first, streakWords(achieved)),
          }}
          onClose={() => (open.value = false)}
        >
          <p>{details(session, first).join(" · ")}</p>
          <p>{t`This is your first result on this board. A replay does not change it.`}</p>
        </Dialog>
      )}
    </>
  );
}
