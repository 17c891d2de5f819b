/** The print page's choices, the boards that it last dealt, and the list of what was printed. */
import * as v from "valibot";
import { type BoardJson, type SquareLines, toLines, toSquareLines } from "../play/board";
import { GAME_NAMES, type GameName } from "../play/facts";
import { fromId } from "../play/ids";
import { type BoardSet, MAX_SET_TITLE, setCode, spellSet } from "../play/sets";
import { type Dated, read, readAll, readDated, readLocal, tidy, write } from "./entries";
import { local } from "./local";
import { Solution } from "./schemas";

const PRINTED = "print/set/";
const LAST_DEAL = "print/deal";

/** The level of a deal that takes the game's levels in turn, and is sorted by rating. */
export const RISING = "rising";

const RequestSchema = v.object({
  game: v.picklist(GAME_NAMES),
  level: v.string(),
  count: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
export type DealRequest = v.InferOutput<typeof RequestSchema>;

export const FIRST_REQUEST: DealRequest = { game: "zip", level: "medium", count: 4 };

const LayoutSchema = v.object({
  perPage: v.picklist([1, 2, 4, 6]),
  paper: v.picklist(["a4", "letter"]),
  title: v.string(),
  answers: v.boolean(),
  nameLine: v.boolean(),
  example: v.boolean(),
});
export type Layout = v.InferOutput<typeof LayoutSchema>;

export const loadLayout = (): Layout | null => readLocal("print/layout", LayoutSchema);
export const saveLayout = (layout: Layout): boolean => write("print/layout", layout);

/** The answer that the setter chose for the board last shared, since a link holds none. */
interface Answer {
  id: string;
  solution: SquareLines;
}
const AnswerSchema = v.object({ id: v.string(), solution: Solution });

export const loadAnswer = (): Answer | null => readLocal("print/answer", AnswerSchema);
export const saveAnswer = (answer: Answer): boolean => write("print/answer", answer);

/** An id and nodes take a third of the room of a board's JSON, which 200 boards would miss. */
const BriefSchema = v.object({
  id: v.string(),
  level: v.optional(v.string()),
  grade: v.optional(v.string()),
  rating: v.optional(v.number()),
  lines: v.array(v.array(v.number())),
});
const Briefs = v.array(BriefSchema);
type Brief = v.InferOutput<typeof BriefSchema>;

function brief(board: BoardJson): Brief {
  const { id, level, grade, rating, solution = [] } = board;
  return { id, level, grade, rating, lines: toLines(board, solution).map((line) => [...line]) };
}

/** Empty if the entry is damaged. */
function whole({ lines, ...notes }: Brief): BoardJson[] {
  try {
    const board = { ...fromId(notes.id), ...notes };
    return [lines.length ? { ...board, solution: toSquareLines(board, lines) } : board];
  } catch {
    return [];
  }
}

export interface Deal {
  request: DealRequest;
  /** In the order dealt. There are more than were asked for once the count has been lowered. */
  dealt: readonly BoardJson[];
}

export function boardsOf({ request: { level, count }, dealt }: Deal): BoardJson[] {
  const boards = dealt.slice(0, count);
  return level === RISING ? boards.sort((a, b) => (a.rating ?? 0) - (b.rating ?? 0)) : boards;
}

export function loadDeal(): Deal | null {
  const deal = readLocal(LAST_DEAL, v.object({ request: RequestSchema, dealt: Briefs }));
  return deal && { ...deal, dealt: deal.dealt.flatMap(whole) };
}

export function saveDeal({ request, dealt }: Deal): boolean {
  return write(LAST_DEAL, { request, dealt: dealt.map(brief) });
}

/** A set's text holds no levels or answers, and a large board's answer can be too hard to find. */
const PrintedSchema = v.object({ set: v.string(), title: v.string(), boards: Briefs });

export interface Printed {
  code: string;
  /** The text of its link. */
  set: string;
  title: string;
  count: number;
  first: BoardJson | undefined;
  at: number;
}

/** The key is the code on the sheets, so no other boards can take their place. */
export function addPrinted(set: BoardSet, at?: number): boolean {
  const entry = { set: spellSet(set), title: set.title, boards: set.boards.map(brief) };
  const stored = write(PRINTED + setCode(set.boards), entry, at);
  void tidy(PRINTED, 0);
  return stored;
}

/** The latest first. */
export async function printedSets(): Promise<Printed[]> {
  const { entries } = await readAll(PRINTED, PrintedSchema);
  const listed = ([key, { data, at }]: [string, Dated<v.InferOutput<typeof PrintedSchema>>]) => {
    const { set, title, boards } = data;
    const [first] = boards.slice(0, 1).flatMap(whole);
    return { code: key.slice(PRINTED.length), set, title, count: boards.length, first, at };
  };
  return [...entries].map(listed).sort((a, b) => b.at - a.at);
}

/** The boards with their levels and answers, if they have been printed here. */
export async function asPrinted(boards: readonly BoardJson[]): Promise<readonly BoardJson[]> {
  const printed = await read(PRINTED + setCode(boards), PrintedSchema).catch(() => null);
  const known = new Map(printed?.boards.flatMap(whole).map((board) => [board.id, board]));
  return boards.map((board) => known.get(board.id) ?? board);
}

const OLD_PACKS = "print/pack/";
const OldPack = v.object({ boards: Briefs, before: Briefs });

/** Earlier releases kept two packs for each level, any of which may have been handed out. */
export function adoptOldPacks(): void {
  // A request was stored only once it had been changed.
  const asked = readLocal("print/request", RequestSchema) ?? FIRST_REQUEST;
  for (const key of local.keys(OLD_PACKS)) {
    const old = readDated(key, OldPack);
    if (!old) continue;
    const [game, level = ""] = key.slice(OLD_PACKS.length).split("/") as [GameName, string];
    const [boards = [], before = []] = [old.data.boards, old.data.before].map((briefs) =>
      briefs.flatMap(whole),
    );
    const isOpen = asked.game === game && asked.level === level;
    const title = isOpen ? [...(loadLayout()?.title ?? "")].slice(0, MAX_SET_TITLE).join("") : "";
    // The count was not kept with a pack, which was printed either whole or at the last count.
    const stored = [before, boards].flatMap((dealt) =>
      [dealt.length, asked.count].map((count) => {
        const set = boardsOf({ request: { game, level, count }, dealt });
        return (
          !set.length || addPrinted({ title, boards: set, hints: true, solutions: true }, old.at)
        );
      }),
    );
    if (isOpen) stored.push(saveDeal({ request: asked, dealt: boards }));
    if (stored.every(Boolean)) local.remove(key);
  }
}
