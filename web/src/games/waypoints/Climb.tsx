/** What a climb shows round its boards (W16). */
import { plural, t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { bestSpan, CLIMB_SLIPS, climbSoFar, isClimbLost, isClimbOver } from "../../play/climb";
import { slotPath } from "../../play/slot";
import { SolutionControl } from "../../screen/Controls";
import { Clock, Counter } from "../../screen/Counters";
import { PlayContext } from "../../screen/context";
import { forgottenText } from "../../screen/resultLines";
import { linkTo, share } from "../../screen/share";
import type { Session } from "../../session/session";
import { dataOf } from "../../store/entries";
import { climbs } from "../../store/progress";
import { announce } from "../../ui/Announcer";
import { Control } from "../../ui/Control";
import { useLoaded } from "../../ui/useLoaded";

export function ClimbCounters({ session }: { session: Session }): JSX.Element {
  const { name } = session.game;
  const slips = useComputed(() => climbSoFar(session.attempt.value)?.slips).value;
  const best = useLoaded(name, async () => bestSpan(await climbs.under(`${name}/`)));
  return (
    <>
      <Clock session={session} />
      <Counter label={t`Slips`} stat="slips" value={slips} after={`/ ${CLIMB_SLIPS}`} />
      <Counter label={t`Best span`} stat="span" value={best} />
    </>
  );
}

/** The best span of the other climbs, or null while that cannot be known for sure. */
async function spanToBeat({ game, attempt }: Session): Promise<number | null> {
  const found = await climbs.read(`${game.name}/`);
  const others = dataOf(found).filter(({ uid }) => uid !== attempt.peek().climb?.uid);
  return found.whole ? bestSpan(others) : null;
}

const SLIPS_LEFT = [
  t`No slips so far.`,
  t`Two more slips will end the climb.`,
  t`One more slip will end the climb.`,
];

/** Between two boards, and at the end. */
export function ClimbResultCard({ session }: { session: Session }): JSX.Element {
  const { next } = useContext(PlayContext);
  const { game, slot } = session;
  const attempt = session.attempt.value;
  const { span = 0, slips = 0 } = climbSoFar(attempt) ?? {};
  const [over, lost] = [isClimbOver(attempt), isClimbLost(attempt)];
  const toBeat = useLoaded("best", () => spanToBeat(session));
  const record = !!toBeat && span > toBeat;
  const title = lost
    ? t`The climb is over`
    : over
      ? t`You reached the top!`
      : plural(span, { one: "# waypoint solved", other: "# waypoints solved" });
  const text = !over ? SLIPS_LEFT[slips] : span ? t`Your span: ${span}` : t`No board was solved.`;
  const waypoints = span + 1;
  const missed = forgottenText(attempt);
  useEffect(() => announce(`${title}. ${text}`), [title, text]);
  const shareSpan = (): void =>
    void share([game.title, t`Climb`], [t`My span: ${span}`], linkTo(slotPath(slot)));
  return (
    <section class="result" aria-label={t`Result`}>
      <header>
        <h2>{title}</h2>
      </header>
      <p>
        {record && <strong>{t`New best span`} · </strong>}
        {text}
      </p>
      <p>{missed}</p>
      <div class="controls">
        {lost && <SolutionControl session={session} />}
        {over && span > 0 && <Control label={t`Share`} icon={Share2} run={shareSpan} />}
        <Control
          class="button"
          primary
          label={
            over
              ? t`New climb`
              : plural(waypoints, { one: "Next: # waypoint", other: "Next: # waypoints" })
          }
          run={() => next?.()}
        />
      </div>
    </section>
  );
}
