/** What is said and drawn of a board with no solution. */
import { t } from "@lingui/core/macro";
import { type Board, type SquareLines, toLines } from "../play/board";
import { emptyNodes } from "../play/check";
import type { Marks } from "./Marks";

interface Unsolvable {
  reason?: string | null | undefined;
  /** Lines that join every pair, but leave squares empty. */
  routing?: SquareLines | null | undefined;
}

export function whyNoSolution({ reason, routing }: Unsolvable): string {
  const why = reason ?? t`No lines that keep the rules fill every square.`;
  return routing ? t`${why} The lines shown leave the marked squares empty.` : why;
}

export function routingMarks(board: Board, { routing }: Unsolvable): Marks {
  if (!routing) return {};
  const answer = toLines(board, routing);
  return { answer, empty: emptyNodes(board, answer) };
}
