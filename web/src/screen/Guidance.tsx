import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { adviser } from "../engine/client";
import { Waiting } from "../engine/Waiting";
import { hasNotes, NO_NOTES } from "../play/notes";
import type { Session } from "../session/session";
import { settings } from "../store/settings";
import { Control } from "../ui/Control";
import { PlayContext } from "./context";
import { leftOutText, pencilText, refusalText } from "./feedback";
import { fullscreen } from "./fullscreen";
import { HintPanel } from "./HintPanel";
import { useOffer } from "./Offer";

interface Props {
  session: Session;
  /** What the game says when nothing more pressing needs saying. */
  text: string;
  action?: ComponentChildren;
}

/** The one line of guidance under the board. */
export function Guidance({ session, text, action }: Props): JSX.Element {
  const { advice } = useContext(PlayContext);
  const { game, slot, board } = session;
  const overlay = useComputed(() => session.attempt.value.overlay).value;
  const [phase, lines, refused, stage] = [
    session.phase.value,
    session.lines.value,
    session.input.overshot.value ? null : session.input.refusals.last.value,
    advice.stage.value,
  ];
  const offer = useOffer(session, Boolean(action));
  if (advice.waiting.value) {
    return (
      <div class="guidance">
        <Waiting engine={adviser} doing={t`Thinking…`} />
      </div>
    );
  }
  if (stage) return <HintPanel stage={stage} />;

  const playing = phase === "playing";
  const trouble = playing && (refused ? refusalText(session, refused) : leftOutText(board, lines));
  const locked =
    phase === "locked" &&
    (overlay
      ? t`This is the solution. Restart to draw again.`
      : t`The board is locked. Restart to draw again.`);
  const coach = slot.mode === "lesson" && phase !== "paused" && game.lesson.coach(session);
  // Fullscreen keeps only what answers the player (N10).
  const idle = fullscreen.value && !action ? "" : text;
  const pencil = playing && session.pencil.on.value && pencilText(session);
  const offersLesson =
    idle &&
    !coach &&
    !pencil &&
    playing &&
    !lines.length &&
    !settings.value.learnt.includes(game.name) &&
    !session.memory &&
    slot.mode !== "trial";
  return (
    <div class="guidance" data-tone={trouble ? "trouble" : undefined}>
      <p role="status">{trouble || locked || pencil || coach || idle}</p>
      {pencil && hasNotes(session.notes.value) ? (
        <Control
          class="button small"
          label={t`Clear notes`}
          run={() => session.put({ notes: NO_NOTES })}
        />
      ) : action || offer ? (
        <>
          {offer}
          {action}
        </>
      ) : (
        offersLesson && (
          <a class="button small" href={`#/${game.name}/learn`}>
            {t`Teach me`}
          </a>
        )
      )}
    </div>
  );
}
