import { t } from "@lingui/core/macro";
import { ChevronLast, ChevronLeft, X } from "lucide-preact";
import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Action, Stage } from "../session/stages";
import { Caption } from "../ui/Caption";
import { Control } from "../ui/Control";
import { TechniqueLink } from "../ui/TechniqueLink";
import { PlayContext } from "./context";
import { fullscreen } from "./fullscreen";
import { placeWords } from "./placeWords";

const ACTIONS: Record<Action, string> = {
  why: t`Why?`,
  next: t`Next reason`,
  play: t({ message: "Play it", comment: "Draws on the board what the hint has proved." }),
  "go-back": t({ message: "Go back", comment: "Cuts the line back to just before its mistake." }),
  "rub-out": t({ message: "Rub it out", comment: "Erases a wrong pencil note." }),
  reveal: t`Reveal a step`,
};

export function placeLabel(number: number, total: number): string {
  return t({ message: `${number} of ${total}`, comment: "Which of several reasons is showing." });
}

/** A stage's words, after its place among the reasons. */
export function StageWords({ stage }: { stage: Stage }): JSX.Element {
  const { place, assumed } = stage;
  return (
    <>
      {place && <b>{placeLabel(...place)} </b>}
      {assumed && (
        <b>
          {t({
            message: "Assumption",
            comment: "Marks a reason that rests on something not proved.",
          })}{" "}
        </b>
      )}
      <Caption {...stage} />
    </>
  );
}

/** One stage of a hint. It takes no more room than the line of guidance does (A15). */
export function HintPanel({ stage }: { stage: Stage }): JSX.Element {
  const { advice } = useContext(PlayContext);
  const { at = 0, stages = [], pair } = advice.talk.value ?? {};
  const panel = useRef<HTMLElement>(null);
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = (): void => {
      if (panel.current && words.current) placeWords(panel.current, words.current);
    };
    place();
    addEventListener("resize", place);
    return () => removeEventListener("resize", place);
  }, [stage, fullscreen.value]);
  useLayoutEffect(() => {
    const close = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") advice.close();
    };
    addEventListener("keydown", close);
    return () => removeEventListener("keydown", close);
  }, [advice]);
  const letter = pair?.label ?? "";
  const midway = at > 0 && at < stages.length - 1;
  const last = stages.at(-1)?.next ?? "play";
  return (
    <section class="guidance hint" data-tone="hint" aria-label={t`Hint`} ref={panel}>
      <div class="words" ref={words}>
        <div>
          <Control
            class="button round close"
            label={t`Close hint`}
            icon={X}
            run={() => advice.close()}
          />
          <p role="status">
            <StageWords stage={stage} />
          </p>
        </div>
      </div>
      <div class="ways">
        {stages.length > 1 && (
          <Control
            class="button round"
            label={t`Previous reason`}
            icon={ChevronLeft}
            off={!at}
            run={() => advice.goTo(at - 1)}
          />
        )}
        <div>
          {stage.technique && <TechniqueLink technique={stage.technique} />}
          {pair && !at && (
            <Control
              class="button small"
              label={t`Reveal this pair`}
              run={() => advice.revealPair()}
            >
              {t`Reveal this pair: ${letter}`}
            </Control>
          )}
          {stage.next === "why" && last !== "play" && (
            <Control class="button small" label={ACTIONS[last]} run={() => advice.play()} />
          )}
        </div>
        {midway && (
          <Control
            class="button round"
            label={ACTIONS[last]}
            icon={ChevronLast}
            run={() => advice.play()}
          />
        )}
        {stage.next && (
          <Control
            key="onward"
            class="button small onward"
            label={ACTIONS[stage.next]}
            run={() => advice.hint()}
          >
            {midway ? t({ message: "Next", context: "reason" }) : ACTIONS[stage.next]}
          </Control>
        )}
      </div>
    </section>
  );
}
