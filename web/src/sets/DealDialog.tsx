import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { BoardJson } from "../play/board";
import { MAX_SET_BOARDS } from "../play/sets";
import { Dialog } from "../ui/Dialog";
import { DealFields, DealProgress } from "./DealFields";
import { Dealing } from "./dealing";

interface Props {
  held: readonly BoardJson[];
  take(boards: BoardJson[]): void;
  onClose(): void;
}

/** Deals boards for a set. Stop keeps those that have been dealt. */
export function DealDialog({ held, take, onClose }: Props): JSX.Element {
  const room = MAX_SET_BOARDS - held.length;
  const dealing = useMemo(() => {
    const made = new Dealing(
      null,
      held.map(({ id }) => id),
    );
    made.change({ count: Math.min(room, made.deal.peek().request.count) });
    return made;
  }, []);
  useLayoutEffect(() => () => dealing.stop(), []);
  const [running, problem] = [dealing.running.value, dealing.problem.value];
  const finish = (): void => {
    dealing.stop();
    if (dealing.boards.value.length) take(dealing.boards.value);
    onClose();
  };
  const deal = async (): Promise<void> => {
    await dealing.run();
    if (!dealing.isShort()) finish();
  };
  return (
    <Dialog title={t`Deal boards`} cancel={running ? t`Stop` : t`Close`} onClose={finish}>
      <div class="order">
        <fieldset class="fields" disabled={running}>
          <DealFields dealing={dealing} most={room} change={(change) => dealing.change(change)} />
        </fieldset>
        {running ? (
          <DealProgress dealing={dealing} />
        ) : (
          <button
            type="button"
            class="button primary"
            disabled={dealing.badCount.value}
            onClick={deal}
          >
            {t({ message: "Deal", comment: "A button that makes new boards" })}
          </button>
        )}
        {problem && (
          <p role="alert" data-tone="trouble">
            {problem}
          </p>
        )}
      </div>
    </Dialog>
  );
}
