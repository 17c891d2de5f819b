/** Help from the engine: hints in stages, and Show solution. */
import { computed, signal } from "@preact/signals";
import type { Marks } from "../board/Marks";
import { type CellLink, type Step, stepMarks } from "../board/steps";
import { adviser } from "../engine/client";
import {
  type Cell,
  type CellLines,
  type Lines,
  toCellLines,
  toLines,
  toSquare,
} from "../play/board";
import { messageOf } from "../ui/words";
import type { Table } from "./table";

type Hint =
  | { kind: "mistake"; text: string; square: Cell; lines: CellLines }
  | {
      kind: "step";
      look: Cell[];
      lookText: string;
      steps: Step[];
      known: CellLink[];
      link: CellLink;
      lines: CellLines;
    }
  | { kind: "stuck"; text: string; lines: CellLines }
  | { kind: "none"; text: string };

interface Solved {
  status: string;
  solutions: CellLines[];
  reason: string | null;
}

/** One thing that the advice says. `next` names the button that goes on from it. */
export interface Stage {
  text: string;
  marks: Marks;
  next?: string;
  /** More reasons follow, which the player may skip. */
  midway?: boolean;
}

interface Talk {
  /** Advice holds only for the lines that it was given for. */
  about: Lines;
  stages: Stage[];
  /** What the last stage's button draws. */
  plays?: Lines;
}

export class Advice {
  /** What the engine is being asked. A later question takes its place. */
  private readonly asking = signal<{ op: string; about: Lines } | null>(null);
  private readonly talk = signal<Talk | null>(null);

  readonly waiting = computed((): boolean => this.asking.value?.about === this.table.lines.value);
  readonly stage = computed((): Stage | undefined => {
    const talk = this.talk.value;
    return talk?.about === this.table.lines.value ? talk.stages[0] : undefined;
  });

  constructor(private readonly table: Table) {}

  /** Ask for a hint, or go on to its next stage. */
  hint(): void {
    const { table } = this;
    if (table.phase.value !== "playing") return;
    table.release();
    table.refused.value = null;
    const talk = this.talk.value;
    if (!talk || !this.stage.value?.next) {
      const { board, lines } = table.attempt.peek();
      void this.ask<Hint>("hint", { board, lines: toCellLines(board, lines) }, (hint) => {
        if (hint.kind !== "none")
          table.change((attempt) => ({ ...attempt, hints: attempt.hints + 1 }));
        return stagesOf(table, hint);
      });
    } else if (talk.stages.length > 1) {
      this.talk.value = { ...talk, stages: talk.stages.slice(1) };
    } else {
      this.play();
    }
  }

  /** Draw what the hint leads to, skipping any stages left. */
  play(): void {
    const plays = this.talk.value?.plays;
    if (plays && this.stage.value) this.table.put(plays);
  }

  /** Lay the answer over the board and lock it (Z6), once the engine has found one if need be. */
  showSolution(): void {
    const { table } = this;
    const lock = (solution: CellLines): void => {
      this.drop();
      table.release();
      table.refused.value = this.talk.value = null;
      table.change((attempt) => {
        const board = { ...attempt.board, solution };
        return { ...attempt, board, shown: true, locked: true, overlay: true, previewMs: 0 };
      });
    };
    const { board } = table.attempt.peek();
    if (board.solution) {
      lock(board.solution);
      return;
    }
    void this.ask<Solved>("solve", { board }, ({ status, solutions: [solution], reason }) => {
      if (solution) lock(solution);
      const text =
        status === "none"
          ? `This board has no solution. ${reason ?? ""}`
          : "This board is too hard to solve here, so there is no solution to show.";
      return { stages: solution ? [] : [{ text, marks: {} }] };
    });
  }

  hideSolution(): void {
    this.table.change((attempt) => ({ ...attempt, overlay: false }));
  }

  /** Stop waiting, so that a late answer changes nothing. */
  drop(): void {
    this.asking.value = null;
  }

  private async ask<T>(
    op: string,
    args: object,
    use: (reply: T) => Omit<Talk, "about">,
  ): Promise<void> {
    if (this.waiting.value && this.asking.value?.op === op) return;
    const about = this.table.lines.value;
    const question = { op, about };
    this.asking.value = question;
    const answer = await adviser.ask<T>(op, args).then(
      (reply) => () => use(reply),
      (error: unknown) => () => ({ stages: [{ text: messageOf(error), marks: {} }] }),
    );
    if (this.asking.value !== question) return;
    if (this.waiting.value) this.talk.value = { about, ...answer() };
    this.drop();
  }
}

function stagesOf({ board }: Table, hint: Hint): Omit<Talk, "about"> {
  if (hint.kind === "none") return { stages: [{ text: hint.text, marks: {} }] };
  const plays = toLines(board, hint.lines);
  if (hint.kind === "stuck")
    return { plays, stages: [{ text: hint.text, marks: {}, next: "Reveal a step" }] };
  if (hint.kind === "mistake") {
    const marks = { wrong: [toSquare(board, hint.square)] };
    return { plays, stages: [{ text: hint.text, marks, next: "Go back" }] };
  }
  const look = {
    text: hint.lookText,
    marks: { look: hint.look.map((cell) => toSquare(board, cell)) },
    next: "Why?",
  };
  // What a later step concludes must not show before that step is reached.
  const concluded = new Set(hint.steps.flatMap(({ links }) => links).map(String));
  const known = { links: hint.known.filter((link) => !concluded.has(String(link))), blocked: [] };
  const count = hint.steps.length;
  const reasons = hint.steps.map((step, index) => ({
    text: count > 1 ? `${index + 1} of ${count}. ${step.text}` : step.text,
    midway: index < count - 1,
    marks: stepMarks(board, step, [known, ...hint.steps.slice(0, index)]),
    next: index < count - 1 ? "Next reason" : "Play it",
  }));
  return { plays, stages: [look, ...reasons] };
}
