import "../packs/packs.css";
import "./course.css";
import { t } from "@lingui/core/macro";
import { Check, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BoardView } from "../../board/BoardView";
import { stepMarks, stepPictures } from "../../board/steps";
import { toBoard } from "../../play/board";
import { TECHNIQUE_NAMES } from "../../play/facts";
import { COURSE } from "../../play/packs";
import { WorkedStep } from "../../screen/WorkedStep";
import { packProgress } from "../../session/packs";
import { backTo, Header } from "../../ui/Header";
import { Problem } from "../../ui/Message";
import { useLoaded } from "../../ui/useLoaded";
import { messageOf } from "../../ui/words";
import { PackGrid } from "../packs/PackGrid";
import { type Lesson, loadLessons } from "./course";
import { MarkKey } from "./MarkKey";
import { StandingMeter } from "./StandingMeter";

const GRADES = {
  plain: [
    t`Plain`,
    t`One square, or one line, tells you the next step. Easy boards need nothing more.`,
  ],
  tricky: [t`Tricky`, t`Look at the board as a whole, or a few steps ahead.`],
  deep: [t`Deep`, t`Follow one idea a long way. Only hard and expert boards ask for it.`],
};

/** The course's own pages lead back to a lesson, so its arrow would go round in a ring. */
const IN_COURSE = new RegExp(`^#/(techniques/|packs/${COURSE}/|drill/.+/${COURSE})`);

interface Props {
  /** The technique to show, or null for the list of them all. */
  technique: string | null;
  fromHint: boolean;
  from: string | null;
  trail: readonly string[];
}

interface Course {
  lessons: Lesson[];
  progress: ReadonlyMap<number, boolean> | undefined;
}

/** The list opens where the player left it. */
let lastOpened: string | null = null;

export function TechniquesPage({ technique, fromHint, from, trail }: Props): JSX.Element {
  const lessons = useLoaded("lessons", () => loadLessons().catch(messageOf));
  const progress = useLoaded(COURSE, () => packProgress(COURSE));
  const hint = (fromHint && (trail.at(-1) ?? from)) || null;
  const back = from?.startsWith(`#/packs/${COURSE}/`) ? "#/packs" : from;
  const outside = trail.findLast((address) => !IN_COURSE.test(address)) ?? "#/techniques";
  useLayoutEffect(() => {
    if (technique) lastOpened = fromHint ? null : technique;
  }, []);
  return (
    <main class="page prose course">
      {technique ? (
        <Header title={TECHNIQUE_NAMES[technique] ?? ""} {...backTo(hint ?? outside)} />
      ) : (
        <Header title={t`Techniques`} subtitle={t`No board needs a guess`} {...backTo(back)} />
      )}
      {typeof lessons === "string" && <Problem text={lessons} />}
      {typeof lessons === "object" &&
        (technique ? (
          <Technique {...{ lessons, progress, technique, hint }} />
        ) : (
          <Contents {...{ lessons, progress }} />
        ))}
    </main>
  );
}

function Contents({ lessons, progress }: Course): JSX.Element {
  useLayoutEffect(() => {
    const entry = document.querySelector<HTMLElement>(`[data-technique="${lastOpened}"] a`);
    entry?.scrollIntoView({ block: "center" });
    entry?.focus();
    lastOpened = null;
  }, []);
  return (
    <>
      <p>{t`A course, in the order to learn it. Each technique has a lesson, quick drills, and small boards that need it. The bars show how well you know it.`}</p>
      <a class="button primary" href="#/drill">{t`Drill what I need most`}</a>
      {Object.entries(GRADES).map(([grade, [title, text]]) => (
        <section key={grade} class="grade">
          <h2>{title}</h2>
          <p>{text}</p>
          {lessons
            .filter((lesson) => lesson.grade === grade)
            .map((lesson) => (
              <Entry key={lesson.technique} lesson={lesson} progress={progress} />
            ))}
        </section>
      ))}
      <p>{t`A board is called plain, tricky or deep after the hardest technique that it needs.`}</p>
      <MarkKey />
    </>
  );
}

function Entry({
  lesson,
  progress,
}: {
  lesson: Lesson;
  progress: Course["progress"];
}): JSX.Element {
  const { technique, name, numbers, step } = lesson;
  const board = toBoard(lesson.board);
  const solved = numbers.filter((number) => progress?.has(number)).length;
  const total = numbers.length;
  const Icon = solved && solved === total ? Check : ChevronRight;
  return (
    <article data-technique={technique}>
      <a class="card entry" href={`#/techniques/${technique}`}>
        <BoardView board={board} marks={stepMarks(board, step, [lesson])} />
        <div>
          <h3>{name}</h3>
          <small>{t`${solved} of ${total} solved`}</small>
        </div>
        <StandingMeter technique={technique} />
        <Icon aria-hidden="true" />
      </a>
    </article>
  );
}

/** `hint` is the address of the page whose hint or reason led here. */
function Technique(props: Course & { technique: string; hint: string | null }): JSX.Element | null {
  const { lessons, progress, hint } = props;
  const at = lessons.findIndex(({ technique }) => technique === props.technique);
  const [lesson, next] = [lessons[at], lessons[at + 1]];
  if (!lesson) return null;
  const board = toBoard(lesson.board);
  return (
    <>
      <p>{lesson.text}</p>
      <WorkedStep board={board} step={lesson.step} before={[lesson]} />
      {hint ? (
        <a class="button primary" href={hint}>
          {hint.startsWith("#/drill") ? t`Back to the drill` : t`Back to the hint`}
        </a>
      ) : (
        <a class="button primary" href={`#/drill/${lesson.technique}/${COURSE}`}>{t`Try it`}</a>
      )}
      <MarkKey pictures={stepPictures(board, lesson.step, [lesson]).map((it) => it.marks)} />
      <section class="card">
        <h2>{t`Boards that need it`}</h2>
        <PackGrid pack={COURSE} numbers={lesson.numbers} progress={progress} />
      </section>
      <div class="buttons">
        <a class="button" href={`#/drill/${lesson.technique}`}>{t`Endless drills`}</a>
        <a class="button" href="#/techniques">{t`All techniques`}</a>
        {next && !hint && (
          <a class="button" href={`#/techniques/${next.technique}`}>{t`Next technique`}</a>
        )}
      </div>
    </>
  );
}
