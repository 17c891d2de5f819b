import { plural } from "@lingui/core/macro";
import type { JSX } from "preact";
import { locale } from "../language/active";
import type { BoardJson } from "../play/board";
import { type Flaw, flawOf } from "./verdicts";

function sentence(flaw: Flaw, numbers: number[]): string {
  const count = numbers.length;
  const list = new Intl.ListFormat(locale).format(numbers.map(String));
  switch (flaw) {
    case "none":
      return plural(count, {
        one: `Board ${list} has no solution.`,
        other: `Boards ${list} have no solution.`,
      });
    case "multiple":
      return plural(count, {
        one: `Board ${list} has several solutions.`,
        other: `Boards ${list} have several solutions.`,
      });
    case "unknown":
      return plural(count, {
        one: `Board ${list} was too hard to check.`,
        other: `Boards ${list} were too hard to check.`,
      });
  }
}

export function leftToCheck(left: number): string {
  return plural(left, {
    one: "# board is still to be checked…",
    other: "# boards are still to be checked…",
  });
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
