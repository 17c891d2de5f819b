import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { adviser } from "../engine/client";
import { settings } from "../store/settings";
import { Control } from "../ui/Control";
import { Waiting } from "../ui/Message";
import { SittingContext } from "./context";
import { leftOutText, refusalText } from "./feedback";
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
    table.refused.value,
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
  const offersLesson =
    !coach &&
    playing &&
    !lines.length &&
    !settings.value.learnt.includes(game.name) &&
    !table.memory;
  return (
    <div class="guidance" data-tone={trouble ? "trouble" : stage ? "hint" : undefined}>
      <p role="status">{trouble || locked || stage?.text || coach || text}</p>
      {stage?.next && playing ? (
        <Control class="button small onward" label={stage.next} run={() => advice.hint()} />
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
