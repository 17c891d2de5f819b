import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { locale } from "../language/active";
import { filledCount } from "../play/check";
import { type Records, recordsOf } from "../play/records";
import type { Session } from "../session/session";
import { levelResults } from "../store/results";
import { settings } from "../store/settings";
import { useLoaded } from "../ui/useLoaded";
import { timeLabel } from "../ui/words";

interface Props {
  label: string;
  stat: string;
  value: number | null | undefined;
  /** Smaller words after the number. */
  after?: string;
  /** The value as it is shown, if not as a plain number. */
  children?: string;
}

export function Counter({ label, stat, value, after, children }: Props): JSX.Element {
  // Only an average needs the locale, and its first use is slow.
  const number = Number.isInteger(value) ? value : value?.toLocaleString(locale);
  const shown = String(children ?? number ?? "–");
  // Its width in ems of the number, which lets the stylesheet fit a row of them at one size.
  const ems = Math.max(
    0.6 * shown.length + 0.32 * (after ? after.length + 1 : 0),
    0.36 * label.length,
  );
  return (
    <div class="counter" data-stat={stat} data-value={value} style={{ "--ems": ems.toFixed(2) }}>
      <dt>{label}</dt>
      <dd>
        {shown}
        {after && <small> {after}</small>}
      </dd>
    </div>
  );
}

export function Clock({ session }: { session: Session }): JSX.Element {
  const seconds = useComputed(() => Math.floor(session.attempt.value.ms / 1000)).value;
  const hidden = settings.value.hideClock && session.phase.value !== "solved";
  return (
    <Counter label={hidden ? t`Time hidden` : t`Time`} stat="clock" value={seconds}>
      {hidden ? "–" : timeLabel(seconds * 1000)}
    </Counter>
  );
}

export function Filled({ session }: { session: Session }): JSX.Element {
  const filled = filledCount(session.lines.value);
  return (
    <Counter label={t`Filled`} stat="filled" value={filled} after={`/ ${session.board.size}`} />
  );
}

/** The records of the session's level, once they have been read. */
export function useRecords({ game, slot }: Session): Records | undefined {
  const level = ("level" in slot && slot.level) || "";
  return useLoaded(level, async () => recordsOf(await levelResults(game.name, level)));
}

export function BestTime({ records }: { records: Records | undefined }): JSX.Element {
  const best = records?.best ?? null;
  return (
    <Counter label={t`Best`} stat="best" value={best === null ? null : Math.floor(best / 1000)}>
      {timeLabel(best)}
    </Counter>
  );
}
