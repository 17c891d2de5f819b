/** Deals boards that all differ, one by one, until there are as many as were asked for. */
import { t } from "@lingui/core/macro";
import { batch, computed, signal } from "@preact/signals";
import { dealer } from "../engine/client";
import type { BoardJson } from "../play/board";
import { FACTS } from "../play/facts";
import { dealtAs } from "../play/level";
import { boardsOf, type Deal, type DealRequest, FIRST_REQUEST, RISING } from "../store/printing";
import { randomWord } from "../supply/queue";
import { messageOf } from "../ui/words";

export class Dealing {
  readonly deal;
  readonly running = signal(false);
  readonly problem = signal<string | null>(null);
  /** Set while the number typed is not one that a set can have. */
  readonly badCount = signal(false);
  /** The deals that this one has replaced, the latest last. */
  readonly earlier = signal<readonly Deal[]>([]);
  readonly boards = computed((): BoardJson[] => boardsOf(this.deal.value));
  private busy = false;

  /** `others` are the ids of boards that must not be dealt. */
  constructor(
    deal: Deal | null,
    private readonly others: readonly string[] = [],
  ) {
    this.deal = signal(deal ?? { request: FIRST_REQUEST, dealt: [] });
  }

  /** Another count keeps the boards, and so does coming back to a game and level. */
  change(change: Partial<DealRequest>): void {
    const request = { ...this.deal.value.request, ...change };
    const fits = ({ request: { game, level } }: Deal): boolean =>
      game === request.game && level === request.level;
    if (fits(this.deal.value)) this.deal.value = { ...this.deal.value, request };
    else this.replace({ request, dealt: this.earlier.value.findLast(fits)?.dealt ?? [] });
  }

  dealAfresh(): void {
    batch(() => {
      this.replace({ ...this.deal.value, dealt: [] });
      void this.run();
    });
  }

  goBack(): void {
    batch(() => {
      this.stop();
      this.badCount.value = false;
      this.problem.value = null;
      this.deal.value = this.earlier.value.at(-1) ?? this.deal.value;
      this.earlier.value = this.earlier.value.slice(0, -1);
    });
  }

  /** The board under way is let finish, which is sooner than a new worker would start. */
  stop(): void {
    this.running.value = false;
  }

  async run(): Promise<void> {
    this.problem.value = null;
    this.running.value = this.isShort();
    if (this.busy) return;
    this.busy = true;
    try {
      while (this.running.value && this.isShort()) await this.dealOne();
    } catch (error) {
      this.problem.value = messageOf(error);
    }
    this.busy = this.running.value = false;
  }

  isShort(): boolean {
    const { dealt, request } = this.deal.value;
    return dealt.length < request.count;
  }

  private replace(deal: Deal): void {
    const kept = [...this.earlier.value, this.deal.value];
    this.earlier.value = kept.filter(({ dealt }) => dealt.length && dealt !== deal.dealt);
    this.deal.value = deal;
  }

  private async dealOne(): Promise<void> {
    const { request, dealt } = this.deal.value;
    const avoid = [...this.others, ...dealt.map(({ id }) => id)];
    const board = await dealer.ask("deal", {
      game: request.game,
      seed: randomWord(),
      avoid,
      ...dealtAs(levelAt(request, dealt.length)),
    });
    // The choices may have changed meanwhile.
    if (!this.running.value || this.deal.value.dealt !== dealt) return;
    if (avoid.includes(board.id)) throw new Error(t`This level has no more boards that differ.`);
    this.deal.value = { ...this.deal.value, dealt: [...dealt, board] };
  }
}

/** The level of the board that is dealt at `index`. */
function levelAt({ game, level }: DealRequest, index: number): string {
  const { levels } = FACTS[game];
  return level === RISING ? (levels[index % levels.length]?.name ?? level) : level;
}
