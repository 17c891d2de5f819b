import { effect, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { focusBoard } from "../board/BoardView";
import { adviser, dealer, Refusal } from "../engine/client";
import { dealAhead } from "../engine/supply";
import { GAMES } from "../games/games";
import type { Day } from "../play/dates";
import { dailyPath, type Slot } from "../play/slot";
import { markLearnt, rememberLevel } from "../store/settings";
import { Problem, Waiting } from "../ui/Message";
import { today } from "../ui/today";
import { messageOf } from "../ui/words";
import { Advice } from "./advice";
import { attend } from "./attend";
import { SittingContext } from "./context";
import { entryPath } from "./dailies";
import { giveFeedback } from "./feedback";
import { fullscreen } from "./fullscreen";
import { listenToKeys } from "./keyboard";
import { ModeBar } from "./ModeBar";
import { newTable, openTable } from "./open";
import { TableHeader } from "./TableHeader";
import type { Table } from "./table";

/** Python starts this long after the board shows, so that the board never waits behind it. */
const ENGINE_DELAY_MS = 600;
/** A board that takes no longer than this replaces the last one without a flash of waiting. */
const PATIENCE_MS = 120;

interface Props {
  slot: Slot;
  fromEditor: boolean;
  /** Called once there is a board, or a reason for none. */
  onSettled(): void;
}

/** The screen of one slot. */
export function TableScreen({ slot, fromEditor, onSettled }: Props): JSX.Element {
  const [table, setTable] = useState<Table | null>(null);
  const [problem, setProblem] = useState<{ text: string; retry: (() => void) | null } | null>(null);
  const leaving = useMemo(() => new AbortController(), []);
  const busy = useRef(false);
  const openedOn = useRef(today.peek()).current;

  const load = async (open: typeof openTable): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    setProblem(null);
    const timer = setTimeout(() => setTable(null), PATIENCE_MS);
    try {
      setTable(await open(slot, leaving.signal));
    } catch (error) {
      setTable(null);
      // The engine would refuse the same request again.
      const retry =
        error instanceof Refusal && slot.mode === "linked" ? null : () => void load(open);
      setProblem({ text: messageOf(error), retry });
    }
    clearTimeout(timer);
    busy.current = false;
    onSettled();
  };

  useLayoutEffect(() => {
    void load(openTable);
    if ("level" in slot && slot.level) rememberLevel(slot.game, slot.mode, slot.level);
    return () => leaving.abort();
  }, []);

  const endless = slot.mode === "unlimited" || slot.mode === "practice";
  useEffect(() => {
    if (!table) return;
    // Not cancelled by the next board, or a quick player would drain the queue unnoticed.
    setTimeout(async () => {
      if (endless) await dealAhead(slot, leaving.signal);
      if (!table.memory && !leaving.signal.aborted) adviser.warm();
    }, ENGINE_DELAY_MS);
  }, [table]);

  const game = table?.game ?? ("game" in slot ? GAMES[slot.game] : undefined);
  const level = "level" in slot ? slot.level : null;
  const day = slot.mode === "daily" ? slot.day : undefined;
  return (
    <main class="table" data-fullscreen={(fullscreen.value && table !== null) || undefined}>
      <TableHeader game={game} slot={slot} table={table} fromEditor={fromEditor} />
      {game && (endless || slot.mode === "daily") && (
        <ModeBar
          game={game}
          mode={slot.mode}
          level={level}
          fixedLevel={table?.attempt.peek().board.level}
          when={day === openedOn ? undefined : day}
        />
      )}
      {game && slot.mode === "lesson" && (
        <div class="banner">
          <p>A tiny board to learn on.</p>
          <a
            class="button small"
            href={`#/${entryPath(game)}`}
            onClick={() => markLearnt(game.name)}
          >
            Skip
          </a>
        </div>
      )}
      {game && day === openedOn && (
        <NewDay after={day} path={dailyPath(game.name, level)} table={table} />
      )}
      {table ? (
        <Seat
          key={table.attempt.peek().uid}
          table={table}
          next={endless ? () => void load(newTable) : null}
        />
      ) : problem ? (
        <Problem text={problem.text}>
          {problem.retry && (
            <button type="button" class="button primary" onClick={problem.retry}>
              Try again
            </button>
          )}
        </Problem>
      ) : (
        <div class="message">
          {slot.mode === "linked" ? (
            <Waiting engine={adviser} doing="Reading the board…" />
          ) : (
            <Waiting engine={dealer} doing="Dealing a board…" />
          )}
        </div>
      )}
    </main>
  );
}

/** Offers the new daily after midnight (A7). It moves the board, so it waits for a stroke to end. */
function NewDay(props: { after: Day; path: string; table: Table | null }): JSX.Element | null {
  const offered = useRef(false);
  offered.current ||= today.value > props.after && !props.table?.held.value;
  if (!offered.current) return null;
  return (
    <div class="banner">
      <p role="status">A new day, and a new daily.</p>
      <a class="button small" href={`#/${props.path}`}>
        Play today’s
      </a>
    </div>
  );
}

function Seat({ table, next }: { table: Table; next: (() => void) | null }): JSX.Element {
  const advice = useMemo(() => new Advice(table), [table]);
  useLayoutEffect(() => {
    let wasFull = fullscreen.peek();
    const stops = [
      attend(table),
      giveFeedback(table),
      listenToKeys(table),
      effect(() => {
        const left = wasFull && !fullscreen.value;
        wasFull = fullscreen.value;
        if (left) untracked(() => table.stepAway());
      }),
    ];
    if (!document.activeElement?.matches("select")) focusBoard();
    return () => {
      advice.drop();
      table.release();
      for (const stop of stops) stop();
    };
  }, [table]);
  return (
    <SittingContext.Provider value={{ advice, next }}>
      <table.game.Play table={table} />
    </SittingContext.Provider>
  );
}
