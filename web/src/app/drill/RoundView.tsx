import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BoardView, focusBoard } from "../../board/BoardView";
import type { Marks } from "../../board/Marks";
import { frameStyle } from "../../board/paths";
import { stepPictures } from "../../board/steps";
import { adviser } from "../../engine/client";
import { Waiting } from "../../engine/Waiting";
import { type Board, toBoard, toLink } from "../../play/board";
import { holds } from "../../play/drills";
import { toNotes, withNote } from "../../play/notes";
import { Caption } from "../../ui/Caption";
import { Control } from "../../ui/Control";
import { TechniqueLink } from "../../ui/TechniqueLink";
import type { Drilling, Round } from "./drilling";
import { Marking } from "./marking";
import { QUESTIONS } from "./questions";

interface Props {
  drilling: Drilling;
  round: Round;
  /** What leads on, once the drill has ended. */
  children: ComponentChildren;
}

/** One drill: its board, then its question or its reason. */
export function RoundView({ drilling, round, children }: Props): JSX.Element {
  const { drill, outcome, mark, steps, at = 0 } = round;
  const [board, given, marking] = useMemo(() => {
    const board = toBoard(drill.board);
    const given = toNotes(board, drill.notes);
    return [board, given, new Marking(board, given, (mark) => drilling.answer(mark))] as const;
  }, [drill]);
  const pictures = useMemo(
    () => steps?.flatMap((step, index) => stepPictures(board, step, steps.slice(0, index))) ?? [],
    [steps],
  );
  const [picture, nth, total] = [pictures[at], at + 1, pictures.length];
  const chosen = outcome ? null : marking.chosen.value;
  const drawn = outcome ? null : marking.drawn.value;
  const picked = marking.picked.value;

  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A button that has just gone hands the focus to the board, so this waits its turn.
    const main = buttons.current?.querySelector<HTMLElement>(chosen ? ".button" : ".primary");
    queueMicrotask(() => (main ? main.focus({ preventScroll: true }) : focusBoard()));
  }, [outcome, chosen]);

  const hint = round.hinted && drill.answers[0] ? toLink(board, drill.answers[0]) : [];
  const asking = { look: chosen ?? (picked === null ? hint : [picked]) };
  const tried = !outcome && mark ? withNote(given, toLink(board, mark.link), mark.kind) : given;
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the board's buttons */}
      <div
        class="stage"
        style={frameStyle(board)}
        onKeyDown={(event) => marking.onKey(event.key, event.shiftKey) && event.preventDefault()}
      >
        <BoardView
          board={board}
          notes={drawn ? withNote(tried, drawn, "link") : tried}
          marks={outcome ? (picture?.marks ?? answerMarks(board, round)) : asking}
          input={marking}
          cursor={marking.cursor.value}
          state={outcome ? "locked" : "playing"}
        />
      </div>
      <div class="dock" data-outcome={outcome}>
        <div class="words" role="status">
          {outcome ? (
            <>
              <strong>{verdictOf(round)}</strong>
              {picture ? (
                <p>
                  {total > 1 && <b>{t`${nth} of ${total}`} </b>}
                  <Caption {...picture} />
                </p>
              ) : (
                <Unworded problem={drilling.problem.value} />
              )}
            </>
          ) : (
            <Question {...round} />
          )}
        </div>
        <div class="buttons" ref={buttons}>
          {chosen ? (
            <>
              <Control class="button" label={t`Draw it`} run={() => marking.mark(chosen, "link")} />
              <Control
                class="button"
                label={t`Cross it out`}
                run={() => marking.mark(chosen, "cross")}
              />
            </>
          ) : (
            <>
              {total > 1 ? (
                <Control
                  class="button"
                  label={nth < total ? t`Next reason` : t`First reason`}
                  run={() => drilling.goTo(nth % total)}
                />
              ) : (
                <TechniqueLink technique={drill.technique} />
              )}
              {outcome ? (
                children
              ) : (
                <Control
                  key={`help ${round.hinted}`}
                  class="button"
                  label={round.hinted ? t`Show the answer` : t`Hint`}
                  run={() => drilling.help()}
                />
              )}
            </>
          )}
        </div>
      </div>
    </>
  );
}

/** Until the reason is worded, the answer alone is shown. */
function answerMarks(board: Board, { drill, mark, outcome }: Round): Marks {
  const link = outcome === "right" ? mark?.link : drill.answers[0];
  return link ? { [holds(drill.rest, link) ? "links" : "blocked"]: [toLink(board, link)] } : {};
}

function Question({ drill, mark, hinted }: Round): JSX.Element {
  const help = mark
    ? t`That is true, but it does not follow from this technique. Try again.`
    : hinted
      ? t`Look between the two marked squares.`
      : t`The dashes are known already. Drag to draw a step, or tap between two squares to cross it out.`;
  return (
    <>
      <p>{QUESTIONS[drill.technique]}</p>
      <small data-again={mark && ""}>{help}</small>
    </>
  );
}

/** What stands in for a reason that has not come. */
function Unworded({ problem }: { problem: string | null }): JSX.Element | null {
  if (problem) return <small>{problem}</small>;
  return adviser.status.value.phase === "loading" ? <Waiting engine={adviser} doing="" /> : null;
}

function verdictOf({ outcome, mark }: Round): string {
  if (outcome === "right") return t`Right!`;
  if (!mark) return t`Here is an answer.`;
  return mark.kind === "link"
    ? t`Your step was wrong. Here is an answer.`
    : t`Your cross was wrong. Here is an answer.`;
}
