import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { ChevronLast, ChevronLeft, ChevronRight, Lightbulb } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import { adviser } from "../engine/client";
import { Waiting } from "../engine/Waiting";
import type { Board } from "../play/board";
import { type ReviewItem, reviewOf } from "../session/review";
import type { Session } from "../session/session";
import { Control } from "../ui/Control";
import { Dialog } from "../ui/Dialog";
import { DrillLink } from "../ui/DrillLink";
import { useLoaded } from "../ui/useLoaded";
import { messageOf } from "../ui/words";
import { StageWords } from "./HintPanel";

/** The page that was open when its board was left, as for a drill. */
let interrupted: { uid: string; page: number } | null = null;

export function ReviewControl({ session }: { session: Session }): JSX.Element {
  const { uid } = session.attempt.peek();
  const page = useSignal(interrupted?.uid === uid ? interrupted.page : null);
  useEffect(
    () => () => {
      const open = page.peek();
      interrupted = open === null ? null : { uid, page: open };
    },
    [uid],
  );
  const title = t({ message: "Review", comment: "A look back over a solved board" });
  return (
    <>
      <Control label={title} icon={Lightbulb} run={() => (page.value = 0)} />
      {page.value !== null && (
        <Dialog title={title} cancel={t`Close`} onClose={() => (page.value = null)}>
          <Review session={session} at={page.value} turnTo={(to) => (page.value = to)} />
        </Dialog>
      )}
    </>
  );
}

interface Paging {
  at: number;
  turnTo(page: number): void;
}

function Review({ session, ...paging }: Paging & { session: Session }): JSX.Element {
  const items = useLoaded("review", () => reviewOf(session).catch(messageOf));
  if (!items) return <Waiting engine={adviser} doing={t`Working the board out…`} />;
  if (typeof items === "string") return <p role="alert">{items}</p>;
  return <Pages board={session.board} items={items} {...paging} />;
}

function titleOf(item: ReviewItem, items: ReviewItem[]): string {
  const alike = items.filter(({ kind }) => kind === item.kind);
  const [number, total] = [alike.indexOf(item) + 1, alike.length];
  if (item.kind === "hardest") return t`The hardest step`;
  if (item.kind === "hint") return total > 1 ? t`Hint ${number} of ${total}` : t`A hint you took`;
  return total > 1 ? t`Wrong turn ${number} of ${total}` : t`A wrong turn`;
}

function Pages(props: Paging & { board: Board; items: ReviewItem[] }): JSX.Element | null {
  const { board, items, at, turnTo } = props;
  const pages = items.flatMap((item) => item.stages.map((stage) => ({ item, stage })));
  const page = pages[at];
  if (!page) return null;
  const { item, stage } = page;
  const nextItem = pages.findIndex((other, index) => index > at && other.item !== item);
  const turner = (label: string, icon: typeof ChevronLeft, to: number): JSX.Element => (
    <Control class="button round" {...{ label, icon }} off={!pages[to]} run={() => turnTo(to)} />
  );
  return (
    <div class="review">
      <h3 aria-live="polite">{titleOf(item, items)}</h3>
      <figure class="worked">
        <BoardView board={board} {...stage.work} marks={stage.marks} />
        <figcaption aria-live="polite">
          <StageWords stage={stage} />
          {item.kind === "hardest" && !!stage.marks.known?.length && (
            <p class="fine">{t`The dashed lines had been worked out before this step.`}</p>
          )}
        </figcaption>
      </figure>
      <div class="pager">
        {turner(t`Previous reason`, ChevronLeft, at - 1)}
        <div>{item.technique && <DrillLink technique={item.technique} />}</div>
        {turner(t`Skip ahead`, ChevronLast, nextItem)}
        {turner(t`Next reason`, ChevronRight, at + 1)}
      </div>
    </div>
  );
}
