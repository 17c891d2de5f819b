import { t } from "@lingui/core/macro";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import { type Settled, stepPictures } from "../board/steps";
import type { Board } from "../play/board";
import type { Step } from "../play/reasoning";
import { Caption } from "../ui/Caption";
import { Control } from "../ui/Control";
import { placeLabel } from "./HintPanel";

interface Props {
  board: Board;
  step: Step;
  before: readonly Settled[];
}

/** One step of reasoning, as a picture with its caption. A long one is leafed through. */
export function WorkedStep({ board, step, before }: Props): JSX.Element | undefined {
  const pictures = useMemo(() => stepPictures(board, step, before), [step]);
  const [place, setPlace] = useState({ step, at: 0 });
  const at = place.step === step ? place.at : 0;
  const picture = pictures[at];
  return (
    picture && (
      <figure class="worked">
        <BoardView board={board} marks={picture.marks} />
        {pictures.length > 1 && (
          <div class="pager">
            <Control
              class="button round"
              label={t`Previous reason`}
              icon={ChevronLeft}
              off={!at}
              run={() => setPlace({ step, at: at - 1 })}
            />
            <b>{placeLabel(at + 1, pictures.length)}</b>
            <Control
              class="button round"
              label={t`Next reason`}
              icon={ChevronRight}
              off={at === pictures.length - 1}
              run={() => setPlace({ step, at: at + 1 })}
            />
          </div>
        )}
        <figcaption aria-live="polite">
          <Caption {...picture} />
        </figcaption>
      </figure>
    )
  );
}
