/** Keeps the editor's board and its history. */
import * as v from "valibot";
import { hasNode, isBridge, linked, nodesOf, toSquareLink } from "../play/board";
import {
  DRAFT_GAMES,
  type Draft,
  type DraftHistory,
  LONGEST_SIDE,
  sameDraft,
  withDraft,
} from "../play/draft";
import { NO_HISTORY } from "../play/history";
import { shapeFault } from "../play/wellFormed";
import { readLocal, type Schema, type Taken, write } from "./entries";
import { local } from "./local";
import { SHAPE, STYLING } from "./schemas";

const KEY = "draft";

const upTo = (least: number, most: number): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const Place = upTo(0, 2 * LONGEST_SIDE ** 2);

function isSound(draft: Draft): boolean {
  const { clues, walls, lines } = draft;
  const [clued, drawn] = [clues.map(([node]) => node), lines.flat()];
  return (
    nodesOf(draft).length > 0 &&
    !shapeFault({ ...draft, clues: [], walls: walls.map((wall) => toSquareLink(draft, wall)) }) &&
    [...clued, ...drawn, ...walls.flat()].every((node) => hasNode(draft, node)) &&
    !clued.some((node) => isBridge(draft, node)) &&
    [clued, drawn].every((nodes) => new Set(nodes).size === nodes.length) &&
    [...walls, ...lines].every((line) =>
      line.every((node, index) => !index || linked(draft, node, line[index - 1] ?? node)),
    )
  );
}

export const DraftSchema: Schema<Draft> = v.pipe(
  v.object({
    game: v.picklist(DRAFT_GAMES),
    width: upTo(1, LONGEST_SIDE),
    height: upTo(1, LONGEST_SIDE),
    ...SHAPE,
    ...STYLING,
    clues: v.array(v.tuple([Place, upTo(1, Number.MAX_SAFE_INTEGER)])),
    walls: v.array(v.tuple([Place, Place])),
    lines: v.array(v.pipe(v.array(Place), v.nonEmpty())),
  }),
  v.check((draft) => isSound(draft)),
);

// Damage to the history does not cost the draft.
const Drafts = v.fallback(v.array(DraftSchema), []);
const HistorySchema = v.object({ draft: DraftSchema, undo: Drafts, redo: Drafts });

export function loadHistory(): DraftHistory | null {
  return readLocal(KEY, HistorySchema);
}

export function saveHistory(history: DraftHistory): boolean {
  return write(KEY, history);
}

/** Hear of another tab's edits. Returns the way to stop. */
export function watchHistory(changed: (history: DraftHistory) => void): () => void {
  return local.watch(KEY, () => {
    const history = loadHistory();
    if (history) changed(history);
  });
}

/** Take in an exported draft as a step that Undo can take back. */
export function importDraft(draft: Draft): Taken {
  const own = loadHistory();
  const known = own ? [own.draft, ...own.undo, ...own.redo] : [];
  if (known.some((other) => sameDraft(other, draft))) return "same";
  return saveHistory(own ? withDraft(own, draft) : { draft, ...NO_HISTORY }) ? "kept" : "unkept";
}
