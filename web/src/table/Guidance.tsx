import { useComputed } from "@preact/signals";
import { ChevronLast, ChevronRight } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { adviser } from "../engine/client";
import { settings } from "../store/settings";
import { Control } from "../ui/Control";
import { Waiting } from "../ui/Message";
import { SittingContext } from "./context";
import { leftOutText, refusalText } from "./feedback";
import { fullscreen } from "./fullscreen";
import type { Table } from "./table";

interface Props {
  table: Table;
  /** What the game says when nothing more pressing needs saying. */
  text: string;
  action?: ComponentChildren;
}

/** The one line of guidance under the board. */
export function Guidance({ table, text, action }: Props): JSX.Element {
  const { advice } = useContext(SittingContext);
  const { game, slot, board } = table;
  const overlay = useComputed(() => table.attempt.value.overlay).value;
  const [phase, lines, refused, stage] = [
    table.phase.value,
    table.lines.value,
    table.overshot.value ? null : table.refused.value,
    advice.stage.value,
  ];
  if (advice.waiting.value) {
    return (
      <div class="guidance">
        <Waiting engine={adviser} doing="Thinking…" />
      </div>
    );
  }

  const playing = phase === "playing";
  const trouble =
    playing && (refused ? refusalText(table, refused) : !stage && leftOutText(board, lines));
  const locked =
    phase === "locked" &&
    `${overlay ? "This is the solution." : "The board is locked."} Restart to draw again.`;
  const coach = slot.mode === "lesson" && phase !== "paused" && game.lesson.coach(table);
  // Fullscreen keeps only what answers the player (N10).
  const idle = fullscreen.value && !action ? "" : text;
  const offersLesson =
    idle &&
    !coach &&
    playing &&
    !lines.length &&
    !settings.value.learnt.includes(game.name) &&
    !table.memory;
  return (
    <div class="guidance" data-tone={trouble ? "trouble" : stage ? "hint" : undefined}>
      <p role="status">{trouble || locked || stage?.text || coach || idle}</p>
      {stage?.next && playing ? (
        stage.midway ? (
          <div class="pair">
            <Control
              class="button round onward"
              label={stage.next}
              icon={ChevronRight}
              run={() => advice.hint()}
            />
            <Control
              class="button round"
              label="Play it"
              icon={ChevronLast}
              run={() => advice.play()}
            />
          </div>
        ) : (
          <Control class="button small onward" label={stage.next} run={() => advice.hint()} />
        )
      ) : (
        action ||
        (offersLesson && !stage && (
          <a class="button small" href={`#/${game.name}/learn`}>
            Teach me
          </a>
        ))
      )}
    </div>
  );
}
