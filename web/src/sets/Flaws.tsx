import type { JSX } from "preact";
import type { BoardJson } from "../play/board";
import { type Flaw, flawOf } from "./verdicts";

function sentence(flaw: Flaw, numbers: number[]): string {
  const [count, list] = [numbers.length, numbers.join(", ")];
  switch (flaw) {
    case "none":
      return count === 1 ? `Board ${list} has no solution.` : `Boards ${list} have no solution.`;
    case "multiple":
      return count === 1
        ? `Board ${list} has several solutions.`
        : `Boards ${list} have several solutions.`;
    case "unknown":
      return count === 1
        ? `Board ${list} was too hard to check.`
        : `Boards ${list} were too hard to check.`;
  }
}

/** Names the boards that are not known to have exactly one solution. */
export function Flaws({ boards }: { boards: readonly BoardJson[] }): JSX.Element {
  return (
    <div class="flaws" aria-live="polite" data-tone="trouble">
      {(["none", "multiple", "unknown"] as const).map((flaw) => {
        const numbers = boards.flatMap((board, index) => (flawOf(board) === flaw ? index + 1 : []));
        return numbers.length > 0 && <p key={flaw}>{sentence(flaw, numbers)}</p>;
      })}
    </div>
  );
}
