import "./drill.css";
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { TECHNIQUE_NAMES } from "../../play/facts";
import { COURSE } from "../../play/packs";
import { slotPath } from "../../play/slot";
import { packProgress } from "../../session/packs";
import { Control } from "../../ui/Control";
import { backTo, Header } from "../../ui/Header";
import { Problem } from "../../ui/Message";
import { useLoaded } from "../../ui/useLoaded";
import { LESSON_DRILLS, loadLessons } from "../course/course";
import { Drilling } from "./drilling";
import { RoundView } from "./RoundView";

interface Props {
  /** Null for whichever the player most needs. */
  technique: string | null;
  /** It follows a lesson, and leads on to the lesson's boards. */
  inCourse: boolean;
  trail: readonly string[];
}

/** The run that a look at a lesson comes back to. */
let kept: { address: string; drilling: Drilling } | undefined;

function drillingOf(technique: string | null, inCourse: boolean): Drilling {
  const address = `${technique} ${inCourse}`;
  if (kept?.address !== address) kept = { address, drilling: new Drilling(technique) };
  return kept.drilling;
}

/** The first of a technique's boards that is not solved, or else its first. */
async function firstBoard(technique: string | null): Promise<number | undefined> {
  const [lessons, progress] = await Promise.all([loadLessons(), packProgress(COURSE)]);
  const numbers = lessons.find((lesson) => lesson.technique === technique)?.numbers ?? [];
  return numbers.find((number) => !progress.has(number)) ?? numbers[0];
}

export function DrillPage({ technique, inCourse, trail }: Props): JSX.Element {
  const drilling = useMemo(() => drillingOf(technique, inCourse), []);
  const number = useLoaded("board", async () =>
    inCourse ? firstBoard(technique).catch(() => undefined) : undefined,
  );
  const [round, problem] = [drilling.round.value, drilling.problem.value];
  const { right, done } = drilling.score.value;
  const nth = done + Number(!round?.outcome);
  const counted = inCourse && nth <= LESSON_DRILLS;
  const tally = done ? t`Drills: ${right} right out of ${done}` : t`Drills`;
  const total = LESSON_DRILLS;
  const next = (): void => void drilling.next();
  const boardIsNext = number !== undefined && done >= LESSON_DRILLS;
  return (
    <main class="play drill">
      <Header
        title={TECHNIQUE_NAMES[round?.drill.technique ?? technique ?? ""] ?? t`Drills`}
        subtitle={counted ? t`Drill ${nth} of ${total}` : tally}
        {...backTo(trail.at(-1) ?? "#/techniques")}
      />
      {round ? (
        <RoundView key={round.drill.board.id} drilling={drilling} round={round}>
          {boardIsNext ? (
            <a
              class="button primary"
              href={`#/${slotPath({ mode: "pack", pack: COURSE, number })}`}
            >
              {t`Next: board ${number}`}
            </a>
          ) : (
            <Control class="button" primary label={t`Next drill`} run={next} />
          )}
        </RoundView>
      ) : (
        problem && (
          <Problem text={problem}>
            <Control class="button" primary label={t`Try again`} run={next} />
          </Problem>
        )
      )}
    </main>
  );
}
