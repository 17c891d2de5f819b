import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { keyDirection } from "../../board/keys";
import { cluesMet, toLines } from "../../play/board";
import { FACTS } from "../../play/facts";
import { PuzzleControls } from "../../screen/Controls";
import { BestTime, Clock, Counter, Filled, useRecords } from "../../screen/Counters";
import type { PlayableGame } from "../../screen/context";
import { Guidance } from "../../screen/Guidance";
import { PlayLayout } from "../../screen/PlayLayout";
import { useShapeLine } from "../../screen/shapes";
import { streak } from "../../session/dailies";
import { lessonBoard } from "../../session/game";
import type { LineInput } from "../../session/input";
import type { Session } from "../../session/session";
import type { PlayState } from "../../session/state";
import { today } from "../../ui/today";
import { useLoaded } from "../../ui/useLoaded";
import { help } from "./help";
import lesson from "./lesson.json";

function Streak(): JSX.Element {
  const day = today.value;
  const run = useLoaded(day, () => streak(zip, null, day));
  return <Counter label={t`Streak`} stat="streak" value={run?.current} />;
}

function Best({ session }: { session: Session }): JSX.Element {
  return <BestTime records={useRecords(session)} />;
}

function Note({ session }: { session: Session }): JSX.Element {
  const text = useShapeLine(session) || t`Pass the numbers in order and fill every square.`;
  return <Guidance session={session} text={text} />;
}

function Play({ session }: { session: Session }): JSX.Element {
  const { mode } = session.slot;
  return (
    <PlayLayout
      session={session}
      counters={
        <>
          <Clock session={session} />
          <Filled session={session} />
          {mode === "daily" && <Streak />}
          {mode === "unlimited" && <Best session={session} />}
        </>
      }
      guidance={<Note session={session} />}
      controls={<PuzzleControls session={session} />}
    />
  );
}

function onKey(input: LineInput, key: string, shift: boolean): boolean {
  const direction = keyDirection(input.state.board, key);
  if (direction && shift) {
    input.startLine();
    input.keys.draw(direction);
  } else if (direction) input.moveCursor(direction);
  else if (key === "Enter" || key === " ") input.activate(input.cursor.value);
  else if (key === "Backspace") input.keys.takeBack();
  else return false;
  return true;
}

function coach({ board, lines }: PlayState): string {
  const line = lines.value[0] ?? [];
  const [answer = []] = toLines(board, zip.lesson.board.solution ?? []);
  if (!line.length) return t`Press 1, and drag to draw a line.`;
  if (line.some((node, index) => node !== answer[index])) {
    return t`That way leaves squares that you could not fill. Drag back along the line to erase it.`;
  }
  const met = cluesMet(board, line);
  if (met === 1) return t`Head for 2 the long way round, since every square must be filled.`;
  if (met === 2) return t`On to 3. The thick border is a wall, which no line can cross.`;
  return t`Fill what is left, and finish on 4.`;
}

export const zip: PlayableGame = {
  ...FACTS.zip,
  tagline: t`One line, through the numbers in order.`,
  lesson: { board: lessonBoard(lesson), coach },
  help,
  ownRecords: () => [],
  score: ({ backtracks }) => plural(backtracks, { one: "# backtrack", other: "# backtracks" }),
  onKey,
  Play,
};
