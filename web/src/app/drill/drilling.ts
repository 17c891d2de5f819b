/** A run of drills: which one is up, and what has come of it. */
import { batch, signal } from "@preact/signals";
import { adviser } from "../../engine/client";
import type { SquareLink } from "../../play/board";
import { type Drill, drillAt, holds, judge } from "../../play/drills";
import { TECHNIQUE_NAMES } from "../../play/facts";
import type { NoteKind } from "../../play/notes";
import { byNeed } from "../../play/practice";
import type { Step } from "../../play/reasoning";
import { takeDrillCount } from "../../store/drills";
import { practice, recordPractice } from "../../store/practice";
import { siteData } from "../../supply/site";
import { messageOf } from "../../ui/words";

export interface Mark {
  link: SquareLink;
  kind: NoteKind;
}

export interface Round {
  drill: Drill;
  /** The last mark made. Until there is an outcome, it was true but did not follow. */
  mark?: Mark;
  hinted?: boolean;
  outcome?: "right" | "wrong" | "shown";
  /** The reason once the engine has worded it, and which of its pictures is up. */
  steps?: Step[];
  at?: number;
}

export class Drilling {
  readonly round = signal<Round | null>(null);
  readonly problem = signal<string | null>(null);
  readonly score = signal({ right: 0, done: 0 });
  private readonly drilled: string[] = [];

  /** With no `technique`, each drill is on the one that the player most needs. */
  constructor(private readonly technique: string | null) {
    void this.next();
  }

  async next(): Promise<void> {
    const before = this.round.peek();
    const all = Object.keys(TECHNIQUE_NAMES);
    const technique =
      this.technique ?? byNeed(practice.peek(), all, this.drilled, Date.now())[0] ?? "";
    try {
      const stock = (await siteData<Record<string, string[]>>("drills"))[technique] ?? [];
      if (this.round.peek() !== before) return;
      this.drilled.push(technique);
      this.round.value = { drill: drillAt(technique, stock, takeDrillCount(technique)) };
      this.problem.value = null;
      adviser.warm();
    } catch (error) {
      this.problem.value = messageOf(error);
    }
  }

  answer(mark: Mark): void {
    const round = this.round.peek();
    if (!round || round.outcome) return;
    const { links, crosses } = round.drill.notes;
    if (holds([...links, ...crosses], mark.link)) return;
    const verdict = judge(round.drill, mark.link, mark.kind);
    if (verdict === "true") this.round.value = { ...round, mark };
    else this.end({ ...round, mark, outcome: verdict });
  }

  /** First where to look, and then the answer. */
  help(): void {
    const round = this.round.peek();
    if (!round || round.outcome) return;
    const { drill, hinted } = round;
    if (hinted) this.end({ drill, outcome: "shown" });
    else this.round.value = { drill, hinted: true };
  }

  goTo(at: number): void {
    const round = this.round.peek();
    if (round) this.round.value = { ...round, at };
  }

  private end(round: Round): void {
    const [right, score] = [round.outcome === "right", this.score.peek()];
    recordPractice(round.drill.technique, right ? (round.hinted ? "helped" : "right") : "wrong");
    batch(() => {
      this.round.value = round;
      this.score.value = { right: score.right + Number(right), done: score.done + 1 };
    });
    void this.explain(round);
  }

  /** The verdict and the next drill never wait for this. */
  private async explain(round: Round): Promise<void> {
    const { board, technique, notes, answers } = round.drill;
    const answer = round.mark && holds(answers, round.mark.link) ? round.mark.link : answers[0];
    if (!answer) return;
    try {
      const steps = await adviser.ask("drill", { board, technique, links: notes.links, answer });
      if (this.round.peek() === round) this.round.value = { ...round, steps, at: 0 };
    } catch (error) {
      if (this.round.peek() === round) this.problem.value = messageOf(error);
    }
  }
}
