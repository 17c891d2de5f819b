import type { JSX } from "preact";
import { whyNoSolution } from "../board/routing";
import { adviser } from "../engine/client";
import type { Reply } from "../engine/latest";
import type { Solved } from "../engine/operations";
import { Waiting } from "../engine/Waiting";
import { VERDICT_TITLES } from "../make/verdict";
import type { SourceBoard } from "../sources/read";

interface Props {
  /** The game and the size. */
  name: string;
  found: SourceBoard;
  reply: Reply<Solved> | null;
  pictured: boolean;
  /** The picture's own lines solve it. */
  finished: boolean;
}

// Published boards have one solution, so any other verdict on a picture hints at a misreading.
const COMPARE = "Compare it with the picture, and mend any difference in the editor.";

function sentences(solved: Solved, { found, pictured, finished }: Props): (string | false)[] {
  if (finished) return ["It is already solved in the picture."];
  switch (solved.status) {
    case "unique":
      return [
        !!found.lines?.length &&
          !found.warnings.length &&
          "Your lines come too, so a hint can say if they went wrong.",
      ];
    case "multiple":
      return [pictured && COMPARE];
    case "none":
      return [whyNoSolution(solved), pictured && COMPARE];
    case "unknown":
      return [
        solved.solutions.length > 0
          ? "It has a solution, and may have more."
          : "No solution was found in time. The editor can search longer.",
      ];
  }
}

export function Verdict(props: Props): JSX.Element {
  const { name, found, reply } = props;
  const solved = reply?.value;
  return (
    <div class="verdict" data-verdict={solved?.status} role="status">
      {!reply && <Waiting engine={adviser} doing={`${name}. Checking…`} />}
      {reply?.error && <p data-tone="trouble">{reply.error}</p>}
      {solved && (
        <>
          <h2>
            <small>{name}</small> {VERDICT_TITLES[solved.status]}
          </h2>
          <p>{sentences(solved, props).filter(Boolean).join(" ")}</p>
        </>
      )}
      {found.warnings.map((warning) => (
        <p key={warning} data-tone="trouble">
          {warning}
        </p>
      ))}
    </div>
  );
}
