import { t } from "@lingui/core/macro";
import { ArrowDown, ArrowUp, type LucideIcon, X } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import { type BoardJson, sizeLabel, toBoard } from "../play/board";
import { FACTS } from "../play/facts";
import { announce } from "../ui/Announcer";
import type { SetDraft } from "./draft";
import { type Flaw, flawOf } from "./verdicts";

/** A larger board is a blur at this size, and slow to draw. */
const MOST_SQUARES = 225;

function flawLabel(flaw: Flaw): string {
  return { none: t`No solution`, multiple: t`Several solutions`, unknown: t`Not settled` }[flaw];
}

function Action(props: {
  icon: LucideIcon;
  label: string;
  off?: boolean;
  run(): void;
}): JSX.Element {
  const { label, off, run } = props;
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={label}
      aria-disabled={off || undefined}
      onClick={({ currentTarget }) => {
        if (off) return;
        run();
        // A row that is moved in the document loses the focus.
        requestAnimationFrame(() => currentTarget.focus());
      }}
    >
      <props.icon aria-hidden="true" />
    </button>
  );
}

function Row(props: {
  draft: SetDraft;
  board: BoardJson;
  index: number;
  count: number;
}): JSX.Element {
  const { draft, board, index, count } = props;
  const number = index + 1;
  const flaw = flawOf(board);
  const picture = useMemo(
    () => board.width * board.height <= MOST_SQUARES && <BoardView board={toBoard(board)} />,
    [board.id],
  );
  const moveTo = (place: number): void => {
    draft.move(index, place - 1);
    announce(t`Board ${number} is now board ${place}.`);
  };
  const remove = (): void => {
    draft.remove(index);
    announce(t`Board ${number} has been removed.`);
  };
  return (
    <li data-id={board.id}>
      <span class="thumb" aria-hidden="true">
        {picture}
      </span>
      <p>
        <b>
          {FACTS[board.game].title} {sizeLabel(board)}
        </b>
        {flaw && <small data-tone="trouble">{flawLabel(flaw)}</small>}
      </p>
      <div>
        <input
          type="number"
          inputMode="numeric"
          min={1}
          max={count}
          aria-label={t`Place of board ${number}`}
          key={number}
          defaultValue={String(number)}
          onChange={({ currentTarget: field }) => {
            const place = Math.round(field.valueAsNumber);
            field.value = String(number);
            if (place >= 1) moveTo(Math.min(place, count));
          }}
        />
        <Action
          icon={ArrowUp}
          label={t`Move board ${number} up`}
          off={!index}
          run={() => moveTo(number - 1)}
        />
        <Action
          icon={ArrowDown}
          label={t`Move board ${number} down`}
          off={number === count}
          run={() => moveTo(number + 1)}
        />
        <Action icon={X} label={t`Remove board ${number}`} run={remove} />
      </div>
    </li>
  );
}

export function BoardList({ draft }: { draft: SetDraft }): JSX.Element {
  const { boards } = draft.state.value.set;
  const ids = boards.map(({ id }) => id);
  return (
    <ol class="card set-boards" aria-label={t`Boards`}>
      {boards.map((board, index) => (
        // A link from the command line may hold a board twice.
        <Row
          key={ids.indexOf(board.id) === index ? board.id : index}
          {...{ draft, board, index, count: boards.length }}
        />
      ))}
    </ol>
  );
}
