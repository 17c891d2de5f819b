import "./course.css";
import { t } from "@lingui/core/macro";
import { GraduationCap } from "lucide-preact";
import type { JSX } from "preact";
import { COURSE } from "../../play/packs";
import { packProgress } from "../../session/packs";
import { backTo, Header } from "../../ui/Header";
import { useLoaded } from "../../ui/useLoaded";
import { loadLessons } from "./course";

/** Where the course's last board leads. Nothing is locked, so some boards may have been skipped. */
export function CourseEnd(): JSX.Element {
  const lessons = useLoaded("lessons", () => loadLessons().catch(() => undefined));
  const progress = useLoaded(COURSE, () => packProgress(COURSE));
  const total = lessons?.flatMap(({ numbers }) => numbers).length ?? 0;
  const unfinished = lessons?.find(({ numbers }) => numbers.some((it) => !progress?.has(it)));
  const [solved, lesson] = [progress?.size ?? 0, unfinished?.name ?? ""];
  return (
    <main class="page prose course">
      <Header title={t`The end of the course`} {...backTo("#/techniques")} />
      {lessons && progress && (
        <section class="card ending">
          <GraduationCap aria-hidden="true" />
          <h2>{unfinished ? t`That was the last lesson` : t`You have finished the course!`}</h2>
          <p>{t`You have solved ${solved} of its ${total} boards.`}</p>
          <p>{t`Its techniques are all that any board dealt here needs. Drills keep them fresh.`}</p>
          {unfinished && (
            <a class="button" href={`#/techniques/${unfinished.technique}`}>
              {t`Go back to “${lesson}”`}
            </a>
          )}
        </section>
      )}
      <div class="buttons">
        <a class="button" href="#/packs">{t`More packs`}</a>
        <a class="button primary" href="#/drill">{t`Drill what I need most`}</a>
      </div>
    </main>
  );
}
