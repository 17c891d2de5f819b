import { Pointer } from "lucide-preact";
import type { JSX } from "preact";
import { through, viewBox } from "../board/paths";
import { type Board, type Line, type Lines, toLines } from "../play/board";
import { centre } from "../play/geometry";
import type { Session } from "../session/session";

/** The next stroke of the answer: from the last square that is right, as far as a clue. */
function nextStroke(board: Board, answer: Lines, lines: Lines): Line | undefined {
  for (const whole of answer) {
    const drawn = lines.find(([start]) => start === whole[0] || start === whole.at(-1)) ?? [];
    const line = drawn[0] === whole.at(-1) ? whole.toReversed() : whole;
    const astray = line.findIndex((node, index) => node !== drawn[index]);
    if (astray < 0) continue;
    const rest = line.slice(Math.max(0, astray - 1));
    return rest.slice(0, 1 + rest.findIndex((node, index) => index && board.clues.has(node)));
  }
}

/** Shows a lesson's first stroke at once, and a later one to a player who has stopped. */
export function GhostFinger({ session }: { session: Session }): JSX.Element | null {
  const { board, game, input } = session;
  if (session.phase.value !== "playing" || input.finger.dragging.value) return null;
  const lines = session.lines.value;
  const stroke = nextStroke(board, toLines(board, game.lesson.board.solution ?? []), lines);
  if (!stroke) return null;
  const d = through(stroke.map((node) => centre(board, node)));
  return (
    <svg
      key={String(lines)}
      class="ghost"
      viewBox={viewBox(board)}
      aria-hidden="true"
      data-later={lines.some((line) => line.length > 1) || undefined}
      style={{ "--squares": stroke.length }}
    >
      <path class="trail" d={d} pathLength={1} />
      <g class="finger" style={{ offsetPath: `path("${d}")` }}>
        <circle r={0.2} />
        <g transform="scale(0.026) translate(-8 -1)">
          <path class="palm" d="M6 4l2-2 2 2v3l5 1 7 2v6l-5 6h-7l-8-8 2-2 2 2z" />
          <Pointer />
        </g>
      </g>
    </svg>
  );
}
