import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { History, Minimize, Shuffle } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { BoardView, focusBoard } from "../board/BoardView";
import { frameStyle } from "../board/paths";
import { isStarted } from "../play/attempt";
import { type Node, toLines } from "../play/board";
import { leftOut } from "../play/check";
import { isEndless } from "../play/slot";
import { faceOf } from "../session/hiddenClues";
import type { Session } from "../session/session";
import { settings } from "../store/settings";
import { Control } from "../ui/Control";
import { Filled } from "./Counters";
import { PlayContext } from "./context";
import { exitFullscreen, fullscreen } from "./fullscreen";
import { GhostFinger } from "./GhostFinger";
import { ResultCard } from "./ResultCard";
import { boardLabel } from "./shapes";

interface Props {
  session: Session;
  counters: ComponentChildren;
  guidance: ComponentChildren;
  controls: ComponentChildren;
  /** Laid over the board. */
  cover?: ComponentChildren;
  nextLabel?: string;
  /** Takes the place of the guidance, the controls and the usual result. */
  result?: ComponentChildren;
  /** A square to point out. */
  look?: Node | undefined;
}

const forcedColours = matchMedia("(forced-colors: active)");

/** The parts that every game's screen has, with the game's own counters and controls. */
export function PlayLayout({
  session,
  counters,
  guidance,
  controls,
  cover,
  nextLabel = t`New board`,
  result,
  look,
}: Props): JSX.Element {
  const { next, previous } = useContext(PlayContext);
  const solved = session.phase.value === "solved";
  const lesson = session.slot.mode === "lesson" && session.game.lesson;
  return (
    <>
      <div class="scores">
        <dl class="counters">{lesson ? <Filled session={session} /> : counters}</dl>
        {next && !solved && isEndless(session.slot) && (
          <Control label={nextLabel} icon={Shuffle} run={next} />
        )}
        {solved && previous && isStarted(previous.attempt) && (
          <Control label={t`Previous board`} icon={History} run={previous.open} />
        )}
        {fullscreen.value && (
          <Control
            label={t({ message: "Exit", comment: "Leaves fullscreen." })}
            icon={Minimize}
            run={exitFullscreen}
          />
        )}
      </div>
      <div
        class="stage"
        data-pencil={session.pencil.on.value || undefined}
        data-cheer={session.justSolved.value || undefined}
        style={frameStyle(session.board)}
        onPointerDown={focusBoard}
      >
        <PlayBoard session={session} look={look} cover={cover} />
      </div>
      <div class="dock">
        {result ? (
          result
        ) : solved && session.slot.mode !== "trial" ? (
          <ResultCard session={session} nextLabel={nextLabel} />
        ) : (
          <>
            {guidance}
            <div class="controls">
              {lesson ? lesson.Controls && <lesson.Controls session={session} /> : controls}
            </div>
          </>
        )}
      </div>
    </>
  );
}

function PlayBoard({
  session,
  look,
  cover,
}: Pick<Props, "session" | "look" | "cover">): JSX.Element {
  const { board, input, pencil } = session;
  const { advice } = useContext(PlayContext);
  const answer = useComputed(
    () => session.attempt.value.overlay && session.attempt.value.board.solution,
  ).value;
  const phase = session.phase.value;
  const label = useMemo(() => boardLabel(session.game.title, board), [session]);
  const covered = phase === "paused";
  const work = advice.stage.value?.work ?? session.work.value;
  const lines = covered ? [] : work.lines;
  const picked = pencil.picked.value ?? look ?? null;
  // In play, a marked slip would tell where a hidden waypoint is (W3).
  const slips = phase === "solved" || phase === "locked" ? session.attempt.peek().slips : undefined;
  const slipped = [...new Set(slips?.map(({ node }) => node))];
  const marks = answer
    ? { answer: toLines(board, answer) }
    : (advice.stage.value?.marks ?? {
        empty: leftOut(board, lines),
        look: picked === null ? [] : [picked],
      });
  return (
    <BoardView
      board={board}
      label={label}
      state={phase}
      lines={lines}
      held={input.held.value}
      live={input.finger.live}
      notes={work.notes}
      marks={covered ? {} : { ...marks, slipped }}
      face={(node) => faceOf(session, node)}
      letters={settings.value.letters || forcedColours.matches}
      input={pencil.on.value ? pencil : input}
      cursor={input.cursor.value}
      cue={input.refusals.last.value}
      gentle={input.overshot.value}
      cover={cover}
    >
      {session.slot.mode === "lesson" && <GhostFinger session={session} />}
    </BoardView>
  );
}
