/** Adds the boards of a text or a file to the set. */
import { plural } from "@lingui/core/macro";
import { setOf } from "../play/packNames";
import { readSource, type Source } from "../sources/read";
import type { SetDraft } from "./draft";

/** Gives sentences on what was done. If it throws, nothing was changed. */
export async function addSource(
  draft: SetDraft,
  source: Source,
  signal: AbortSignal,
): Promise<string[]> {
  const { boards, problem, unread = [] } = await readSource(source, signal);
  signal.throwIfAborted();
  const refusal = problem ?? boards.find((each) => each.problem)?.problem;
  if (refusal) throw new Error(refusal);

  // A set's link that is pasted first brings its title and switches along.
  const { set } = draft.state.value;
  const link = typeof source === "string" && /#\/set\/([\w-]+)\s*$/.exec(source)?.[1];
  const linked = link && !set.boards.length && !set.title && setOf(link);
  const added = draft.add(
    boards.map(({ board }) => board),
    linked || {},
  );
  const [repeats, lost] = [boards.length - added, unread.length];
  return [
    added > 0 && plural(added, { one: "Added # board.", other: "Added # boards." }),
    repeats > 0 &&
      plural(repeats, {
        one: "Left out # board that the set already has.",
        other: "Left out # boards that the set already has.",
      }),
    lost > 0 &&
      plural(lost, { one: "# board could not be read.", other: "# boards could not be read." }),
    ...unread.slice(0, 3),
    ...new Set(boards.flatMap(({ warnings }) => warnings)),
  ].filter((sentence) => sentence !== false);
}
