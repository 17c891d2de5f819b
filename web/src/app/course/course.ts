/** The course: the engine's lesson on each technique, and the boards that need it. */
import type { Settled } from "../../board/steps";
import { language } from "../../language/active";
import type { BoardJson } from "../../play/board";
import { COURSE } from "../../play/packs";
import type { Step } from "../../play/reasoning";
import { packBoards, siteData } from "../../supply/site";

/** How many drills lie between a lesson and its boards. */
export const LESSON_DRILLS = 3;

/** Its worked example is one step, taken once the settled links are known. */
export interface Lesson extends Settled {
  technique: string;
  name: string;
  grade: string;
  text: string;
  board: BoardJson;
  step: Step;
  /** The numbers of its boards in the course's pack. */
  numbers: number[];
}

/** In the order to learn them. */
export async function loadLessons(): Promise<Lesson[]> {
  const [lessons, boards] = await Promise.all([
    siteData<Omit<Lesson, "numbers">[]>(language === "en" ? "lessons" : `lessons.${language}`),
    packBoards(COURSE),
  ]);
  return lessons.map((lesson) => ({
    ...lesson,
    numbers: boards.flatMap(({ technique }, index) =>
      technique === lesson.technique ? [index + 1] : [],
    ),
  }));
}
