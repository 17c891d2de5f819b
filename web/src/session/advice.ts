/** Help from the engine: hints in stages, and Show solution. */
import { t } from "@lingui/core/macro";
import { batch, computed, signal } from "@preact/signals";
import { routingMarks, whyNoSolution } from "../board/routing";
import { adviser } from "../engine/client";
import type { Operation, ReplyOf, RequestOf, Solved } from "../engine/operations";
import type { Attempt } from "../play/attempt";
import { type SquareLines, toLink, toSquareLines } from "../play/board";
import { NO_JOURNAL, wasHinted, withHint } from "../play/journal";
import { toSquareNotes } from "../play/notes";
import type { Hint } from "../play/reasoning";
import { sameWork, type Work } from "../play/work";
import { recordPractice } from "../store/practice";
import { announce } from "../ui/Announcer";
import { guardAgainstLateTaps } from "../ui/doubles";
import { messageOf } from "../ui/words";
import type { Session } from "./session";
import { type Stage, saying, type Talk, talkOf } from "./stages";
import type { PlayState } from "./state";

interface OpenTalk extends Talk {
  /** Advice holds only for the lines and notes that it was given for. */
  about: Work;
  /** Which stage is showing. */
  at: number;
}

/** The hint that was open when its board was left, as for a technique's page. */
let interrupted: { uid: string; talk: OpenTalk | undefined } | undefined;

export function hintRequest(
  { board, attempt }: PlayState,
  { lines, notes }: Work,
): RequestOf<"hint"> {
  return {
    board: attempt.peek().board,
    lines: toSquareLines(board, lines),
    notes: toSquareNotes(board, notes),
  };
}

export class Advice {
  /** What the engine is being asked. A later question takes its place. */
  private readonly asking = signal<{ op: Operation; about: Work } | null>(null);
  private readonly said = signal<OpenTalk | null>(null);

  readonly waiting = computed((): boolean => this.asking.value?.about === this.session.work.value);
  readonly talk = computed((): OpenTalk | undefined =>
    this.said.value?.about === this.session.work.value ? this.said.value : undefined,
  );
  readonly stage = computed((): Stage | undefined => this.talk.value?.stages[this.talk.value.at]);

  constructor(private readonly session: Session) {
    const about = session.work.peek();
    const talk = interrupted?.uid === session.attempt.peek().uid && interrupted.talk;
    if (talk && sameWork(talk.about, about)) this.said.value = { ...talk, about };
  }

  /** Ask for a hint, or go on to its next stage. */
  hint(): void {
    const talk = this.talk.value;
    if (!talk || !this.stage.value?.next) this.askForHint();
    else if (talk.at < talk.stages.length - 1) this.goTo(talk.at + 1);
    else this.play();
  }

  goTo(at: number): void {
    const talk = this.talk.value;
    if (!talk?.stages[at] || !this.ready()) return;
    this.said.value = { ...talk, at };
    if (talk.stages[at].premise) this.change({ premiseTold: true });
  }

  /** Put what the hint leads to on the board, skipping any stages left. */
  play({ plays, after }: Partial<Talk> = this.talk.value ?? {}): void {
    if (!plays || !this.ready()) return;
    batch(() => {
      this.session.put(plays);
      this.say({ stages: after ? [after] : [] });
    });
  }

  revealPair(): void {
    const pair = this.talk.value?.pair;
    if (pair) this.askForHint(pair.value);
  }

  close(): void {
    this.asking.value = this.said.value = null;
  }

  /** The board is leaving the screen. A late answer then changes nothing. */
  leave(): void {
    interrupted = { uid: this.session.attempt.peek().uid, talk: this.talk.peek() };
    this.asking.value = null;
  }

  /** Lay the answer over the board and lock it (Z6). Nothing is forfeited until there is one (A14). */
  showSolution(): void {
    const { board } = this.session.attempt.peek();
    const show = (solution: SquareLines): void => {
      this.session.letGo();
      this.close();
      const shown = { shown: true, locked: true, overlay: true, previewMs: 0 };
      this.change({ ...shown, board: { ...board, solution } });
    };
    if (board.solution) {
      show(board.solution);
      return;
    }
    this.session.letGo();
    const conclude = (solved: Solved): void => {
      const [solution] = solved.solutions;
      if (solution) show(solution);
      else if (solved.status === "none") this.sayUnsolvable(solved);
      else
        this.say(saying(t`This board is too hard to solve here, so there is no solution to show.`));
    };
    // The first solution will do, so a large board need not wait for the proof that it is alone.
    void this.ask("solve", { board }, conclude, show);
  }

  hideSolution(): void {
    this.change({ overlay: false });
  }

  /** End any stroke, and say whether the board may be drawn on. */
  private ready(): boolean {
    this.session.letGo();
    return this.session.phase.value === "playing";
  }

  private change(part: Partial<Attempt>): void {
    this.session.change((attempt) => ({ ...attempt, ...part }));
  }

  private say(talk: Talk): void {
    this.said.value = { ...talk, about: this.session.work.value, at: 0 };
  }

  private sayUnsolvable(solved: Solved): void {
    const marks = routingMarks(this.session.board, solved);
    this.say(saying([t`This board has no solution.`, whyNoSolution(solved)].join(" "), marks));
  }

  private askForHint(pair?: number): void {
    if (!this.ready()) return;
    const { session } = this;
    const { board } = session;
    const request = { ...hintRequest(session, session.work.value), pair };
    void this.ask("hint", request, (hint) => {
      const { premiseTold = false } = session.attempt.peek();
      if (hint.kind !== "none") this.count(hint);
      const talk = talkOf(board, hint, premiseTold);
      // An impatient tap on Hint must not go past the news of a mistake.
      if (hint.kind === "mistake") guardAgainstLateTaps();
      if (hint.kind === "pair") this.play(talk);
      else if (hint.kind !== "none") this.say(talk);
      else {
        // With no hint to give, the solver says why, and draws any routing.
        void this.ask("solve", { board: request.board }, (solved) =>
          solved.status === "none" ? this.sayUnsolvable(solved) : this.say(talk),
        );
      }
    });
  }

  /** A hint counts once on the same lines and notes (C2). A revealed pair is more help. */
  private count({ kind, technique, wrong }: Hint): void {
    const { board, attempt } = this.session;
    const { hints, journal = NO_JOURNAL } = attempt.peek();
    const work = this.session.work.value;
    if (wasHinted(journal, work)) {
      if (kind === "pair") this.change({ hints: hints + 1 });
      return;
    }
    const mark = wrong && { kind: wrong.mark, link: toLink(board, wrong.link) };
    this.change({ hints: hints + 1, journal: withHint(journal, { work, technique, wrong: mark }) });
    if (technique) recordPractice(technique, wrong ? "wrong-turn" : "hint");
  }

  private async ask<Op extends Operation>(
    op: Op,
    request: RequestOf<Op>,
    use: (reply: ReplyOf<Op>) => void,
    useSolution?: (solution: SquareLines) => void,
  ): Promise<void> {
    if (this.waiting.value && this.asking.value?.op === op) return;
    const question = { op, about: this.session.work.value };
    this.asking.value = question;
    const early = (solution: SquareLines): void => {
      if (this.asking.value === question && this.waiting.value) useSolution?.(solution);
    };
    const answer = await adviser.ask(op, request, undefined, early).then(
      (reply) => () => use(reply),
      (error: unknown) => () => this.say(saying(messageOf(error))),
    );
    if (this.asking.value !== question) return;
    if (this.waiting.value) answer();
    // An answer may itself ask something.
    if (this.asking.value === question) this.asking.value = null;
    // The words take the place of the progress bar, and a status that is new is not read out.
    if (this.stage.value) announce(this.stage.value.text);
  }
}
