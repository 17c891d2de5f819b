import { plural, t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { keyDirection } from "../../board/keys";
import { colourOf } from "../../play/board";
import { finishedCount, isFinished } from "../../play/check";
import { FACTS } from "../../play/facts";
import { clueLabel } from "../../play/rules";
import { PuzzleControls } from "../../screen/Controls";
import { Clock, Counter, Filled } from "../../screen/Counters";
import type { PlayableGame } from "../../screen/context";
import { Guidance } from "../../screen/Guidance";
import { PlayLayout } from "../../screen/PlayLayout";
import { useShapeLine } from "../../screen/shapes";
import { lessonBoard } from "../../session/game";
import type { LineInput } from "../../session/input";
import type { Session } from "../../session/session";
import type { PlayState } from "../../session/state";
import { settings } from "../../store/settings";
import { help } from "./help";
import lesson from "./lesson.json";

function Counters({ session }: { session: Session }): JSX.Element {
  const { board } = session;
  const moves = useComputed(() => session.attempt.value.moves).value;
  const par = board.size;
  const joined = finishedCount(board, session.lines.value);
  return (
    <>
      <Clock session={session} />
      <Counter label={t`Pairs`} stat="pairs" value={joined} after={`/ ${board.clues.size / 2}`} />
      <Filled session={session} />
      <Counter label={t`Moves`} stat="moves" value={moves} after={t`· par ${par}`} />
    </>
  );
}

function Note({ session }: { session: Session }): JSX.Element {
  const { board } = session;
  const text = useComputed(() => {
    const held = session.input.held.value;
    if (!held || isFinished(board, held)) return t`Join each pair of dots and fill every square.`;
    const letter = clueLabel(board, colourOf(board, held));
    return settings.value.letters
      ? t`Drawing ${letter}. Every square must end up on a line.`
      : t`Every square must end up on a line.`;
  });
  return <Guidance session={session} text={useShapeLine(session) || text.value} />;
}

function Play({ session }: { session: Session }): JSX.Element {
  return (
    <PlayLayout
      session={session}
      counters={<Counters session={session} />}
      guidance={<Note session={session} />}
      controls={<PuzzleControls session={session} />}
    />
  );
}

function onKey(input: LineInput, key: string): boolean {
  const direction = keyDirection(input.state.board, key);
  if (direction && input.held.value) input.keys.draw(direction);
  else if (direction) input.moveCursor(direction);
  else if (key === "Enter" || key === " ") input.activate(input.cursor.value);
  else if (key === "Escape") input.release();
  else if (key === "Backspace") input.keys.takeBack();
  else return false;
  return true;
}

function coach({ board, lines }: PlayState): string {
  const joined = finishedCount(board, lines.value);
  if (joined === 0) return t`Drag from a dot to its partner. Try the top pair, along the edge.`;
  if (joined === 1) return t`Now another pair. Lines cannot cross, and no square may stay empty.`;
  return t`Join the last pair. If a line is in the way, draw over it to cut it.`;
}

export const numberlink: PlayableGame = {
  ...FACTS.numberlink,
  tagline: t`Join the pairs. Four dailies a day.`,
  lesson: { board: lessonBoard(lesson), coach },
  help,
  ownRecords: ({ perfect }) => [{ label: t`Perfect`, stat: "perfect", value: perfect }],
  score: ({ moves }, { size: par }) =>
    plural(moves, { one: `# move, par ${par}`, other: `# moves, par ${par}` }),
  onKey,
  Play,
};
