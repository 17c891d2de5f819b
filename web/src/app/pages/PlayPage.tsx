import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { dealer } from "../../engine/client";
import { Waiting } from "../../engine/Waiting";
import { GAMES } from "../../games/games";
import { isStarted } from "../../play/attempt";
import type { Day } from "../../play/dates";
import { fromId } from "../../play/ids";
import { dailyPath, isEndless, type PlaySlot } from "../../play/slot";
import { BoardError } from "../../play/wellFormed";
import { fullscreen } from "../../screen/fullscreen";
import { ModeBar } from "../../screen/ModeBar";
import { PlayHeader } from "../../screen/PlayHeader";
import { RunningSession } from "../../screen/RunningSession";
import { entryPath, recentDailyPath } from "../../session/dailies";
import { takeHandedBoard } from "../../session/handedBoard";
import { keepHintsReady } from "../../session/hintsReady";
import { handedSession, newSession, openSession, resumeSession } from "../../session/open";
import { recordLeaving } from "../../session/results";
import type { Session } from "../../session/session";
import { keepTimeToBeat, timeToBeatIn, withTimeToBeat } from "../../session/timeToBeat";
import { previousBoard, swapBoards } from "../../store/previousBoards";
import { loadSave } from "../../store/saves";
import { markLearnt, rememberLevel } from "../../store/settings";
import { dealClimbAhead } from "../../supply/climb";
import { dealAhead } from "../../supply/queue";
import { Problem } from "../../ui/Message";
import { today } from "../../ui/today";
import { messageOf } from "../../ui/words";
import { redirect } from "../visit";

/** Python starts this long after the board shows, so that the board never waits behind it. */
const ENGINE_DELAY_MS = 600;
/** A board that takes no longer than this replaces the last one without a flash of waiting. */
const PATIENCE_MS = 120;

interface Props {
  slot: PlaySlot;
  from: string | null;
  /** The date on which the address was opened. */
  openedOn: Day;
  /** Called once there is a board, or a reason for none. */
  onSettled(): void;
}

/** The screen of one slot. */
export function PlayPage({ slot, from, openedOn, onSettled }: Props): JSX.Element {
  const [session, setSession] = useState<Session | null>(null);
  const [problem, setProblem] = useState<{ text: string; retry: (() => void) | null } | null>(null);
  const leaving = useMemo(() => new AbortController(), []);
  const handed = useMemo(() => takeHandedBoard(slot), []);
  const busy = useRef(false);

  const load = async (open: () => Promise<Session | null>): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    setProblem(null);
    const timer = setTimeout(() => setSession(null), PATIENCE_MS);
    try {
      setSession(await open());
    } catch (error) {
      setSession(null);
      const retry = error instanceof BoardError ? null : () => void load(open);
      setProblem({ text: messageOf(error), retry });
    }
    clearTimeout(timer);
    busy.current = false;
    onSettled();
  };

  useLayoutEffect(() => {
    void load(async () => {
      if (handed) return handedSession(GAMES, handed, leaving.signal);
      const daily = from === "#/make" ? null : await dailyFor(slot);
      leaving.signal.throwIfAborted();
      const toBeatMs = timeToBeatIn(location.hash);
      if (!daily) return keepTimeToBeat(await openSession(GAMES, slot, leaving.signal), toBeatMs);
      redirect(withTimeToBeat(daily, toBeatMs));
      return null;
    });
    if ("level" in slot && slot.level) rememberLevel(slot.game, slot.mode, slot.level);
    return () => leaving.abort();
  }, []);

  const endless = isEndless(slot);
  useEffect(() => {
    if (!session) return;
    // Not cancelled by the next board, or a quick player would drain the queue unnoticed.
    const delay = dealer.status.peek().phase === "ready" ? 0 : ENGINE_DELAY_MS;
    if (endless) setTimeout(() => dealAhead(slot, leaving.signal), delay);
    const { climb } = session.game;
    if (slot.mode === "climb" && climb) {
      const sizes = [Math.min(climb.most, session.board.clues.size + 1), climb.least];
      setTimeout(() => dealClimbAhead(slot.game, sizes), delay);
    }
    let stop = (): void => clearTimeout(timer);
    const timer = setTimeout(() => (stop = keepHintsReady(session)), ENGINE_DELAY_MS);
    return () => stop();
  }, [session]);

  const next = (present: Session): void =>
    void load(() => {
      recordLeaving(present);
      return newSession(GAMES, slot, leaving.signal, present.attempt.peek());
    });
  const previous = useMemo(() => {
    const attempt = endless && session && previousBoard(session.attempt.peek());
    if (!attempt) return null;
    const open = (): void =>
      void load(async () => {
        const resumed = await resumeSession(GAMES, attempt);
        leaving.signal.throwIfAborted();
        recordLeaving(session);
        swapBoards(session.attempt.peek(), attempt);
        return resumed;
      });
    return { attempt, open };
  }, [session]);

  const game = session?.game ?? ("game" in slot ? GAMES[slot.game] : undefined);
  const level = "level" in slot ? slot.level : null;
  const day = slot.mode === "daily" ? slot.day : undefined;
  return (
    <main class="play" data-fullscreen={(fullscreen.value && session !== null) || undefined}>
      <PlayHeader game={game} slot={slot} session={session} from={from} />
      {game && (endless || slot.mode === "daily") && (
        <ModeBar
          game={game}
          mode={slot.mode}
          level={level}
          fixedLevel={session?.attempt.peek().board.level}
          when={day === openedOn ? undefined : day}
          dealAgain={() => session && next(session)}
        />
      )}
      {game && slot.mode === "lesson" && (
        <div class="banner">
          <p>{t`A tiny board to learn on.`}</p>
          <a
            class="button small"
            href={from ?? `#/${entryPath(game)}`}
            onClick={() => markLearnt(game.name)}
          >{t`Skip`}</a>
        </div>
      )}
      {game && day === openedOn && <NewDay after={day} path={dailyPath(game.name, level)} />}
      {session ? (
        <RunningSession
          key={session.attempt.peek().uid}
          session={session}
          help={handed?.help}
          games={GAMES}
          from={from}
          next={endless || slot.mode === "climb" ? () => next(session) : null}
          previous={previous}
        >
          <Play session={session} />
        </RunningSession>
      ) : problem ? (
        <Problem text={problem.text}>
          {problem.retry && (
            <button
              type="button"
              class="button primary"
              onClick={problem.retry}
            >{t`Try again`}</button>
          )}
        </Problem>
      ) : (
        <div class="message">
          <Waiting engine={dealer} doing={endless ? t`Dealing a board…` : t`Opening the board…`} />
        </div>
      )}
    </main>
  );
}

function Play({ session }: { session: Session }): JSX.Element {
  const game = GAMES[session.game.name];
  return <game.Play session={session} />;
}

/** Offers the new daily after midnight (A7). It lies over the title, so as not to move the board. */
function NewDay({ after, path }: { after: Day; path: string }): JSX.Element | null {
  if (today.value <= after) return null;
  return (
    <div class="new-day">
      <p role="status">{t`A new daily`}</p>
      <a class="button small primary" href={`#/${path}`}>{t`Play today’s`}</a>
    </div>
  );
}

/** A link to a daily that still counts opens as that daily, unless it has been begun as a link (A13). */
async function dailyFor(slot: PlaySlot): Promise<string | null> {
  if (slot.mode !== "linked") return null;
  const board = fromId(slot.id);
  const [path, saved] = await Promise.all([
    recentDailyPath(GAMES[board.game], board, today.peek()).catch(() => null),
    loadSave(slot),
  ]);
  return saved && isStarted(saved) ? null : path;
}
