import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { BoardView } from "../../board/BoardView";
import type { Marks } from "../../board/Marks";
import { type Link, toBoard } from "../../play/board";

const TWO_SQUARES = toBoard({ id: "", game: "zip", width: 2, height: 1, clues: [] });
const LINK: Link = [0, 1];
const named = (name: string): Marks => ({ badges: [{ name, link: LINK }] });

const KEY: [Marks, string][] = [
  [{ look: [0] }, t`Look here`],
  [{ known: [LINK] }, t`Worked out already`],
  [{ links: [LINK] }, t`The line must go here`],
  [{ blocked: [LINK] }, t`No line can go here`],
  [{ bold: [LINK] }, t`The line in question`],
  [{ touches: [LINK] }, t`Red bars: a line alongside itself`],
  [{ supposed: [LINK], ...named("?") }, t`Suppose a line goes here`],
  [{ supposedUnused: [LINK], ...named("?") }, t`Suppose no line goes here`],
  [{ trail: [LINK] }, t`A forced step, numbered in order`],
  [{ closed: [LINK] }, t`A small cross: this is ruled out too`],
  [{ wrong: [1], trouble: [LINK] }, t`What goes wrong`],
  [{ edge: [0, 1, 2, 3].map((side) => [0, side]), look: [0] }, t`An area, and its outline`],
  [{ ends: [[0, "3"]] }, t`A line end, and where it comes from`],
  [named("Y"), t`An opening into an area`],
  [{ dark: [0], light: [1] }, t`Dark and light squares`],
  [{ needs: [[0, 2]] }, t`Neighbours still to join`],
];

/** An entry goes by its first mark. The question mark has entries of its own. */
function isAmong(entry: Marks, pictures: readonly Marks[]): boolean {
  const name = Object.keys(entry)[0] as keyof Marks;
  return pictures.some((marks) =>
    name === "badges" ? marks.badges?.some((badge) => badge.name !== "?") : marks[name]?.length,
  );
}

/** What the marks in these pictures mean, or else all marks, each drawn as a hint draws it. */
export function MarkKey({ pictures }: { pictures?: readonly Marks[] }): JSX.Element {
  const entries = KEY.filter(([marks]) => !pictures || isAmong(marks, pictures));
  return (
    <section class="card">
      <h2>{t`Key to the marks`}</h2>
      <ul class="mark-key">
        {entries.map(([marks, meaning]) => (
          <li key={meaning}>
            <BoardView board={TWO_SQUARES} marks={marks} />
            {meaning}
          </li>
        ))}
      </ul>
    </section>
  );
}
