import { useComputed } from "@preact/signals";
import { ChartColumn, CircleHelp, Maximize, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { type Game, levelOf } from "../games/game";
import { sizeLabel } from "../play/board";
import { dayLabel, shortDateLabel } from "../play/dates";
import type { Slot } from "../play/slot";
import { Control } from "../ui/Control";
import { Header, IconLink } from "../ui/Header";
import { enterFullscreen } from "./fullscreen";
import type { Table } from "./table";

export function TableHeader({
  game,
  slot,
  table,
  fromEditor,
}: {
  game: Game | undefined;
  slot: Slot;
  table: Table | null;
  fromEditor: boolean;
}): JSX.Element {
  if (!game) return <Header title="Shared board" />;
  const level =
    ("level" in slot && slot.level) || levelOf(game, table?.attempt.peek().board.level)?.name;
  return (
    <Header
      title={game.title}
      subtitle={table ? <Subtitle key={table.attempt.peek().uid} table={table} /> : "\u00a0"}
      {...(game.Start && "level" in slot && { back: { href: `#/${game.name}`, label: "Levels" } })}
      {...(fromEditor && { back: { href: "#/make", label: "Editor" } })}
      left={
        slot.mode === "linked" ? (
          <IconLink icon={Printer} label="Print" href={`#/print/${slot.id}`} />
        ) : (
          <IconLink
            icon={ChartColumn}
            label="Statistics"
            href={`#/${game.name}/stats/${level ?? game.defaultLevel}`}
          />
        )
      }
      right={
        <>
          <Control
            class="icon"
            label="Fullscreen"
            icon={Maximize}
            off={!table}
            run={enterFullscreen}
          />
          <IconLink icon={CircleHelp} label="How to play" href={`#/${game.name}/help`} />
        </>
      }
    />
  );
}

function Subtitle({ table }: { table: Table }): JSX.Element {
  const { slot, board, memory } = table;
  const mark = useComputed(() => {
    const { shown, replay } = table.attempt.value;
    return shown ? "Solution shown" : replay && "Replay";
  }).value;
  const size = sizeLabel(board);
  const grade = table.attempt.peek().board.grade;
  const text = {
    daily: slot.mode === "daily" && dayLabel(slot.day),
    unlimited: `${size} · ${memory ? `${board.clues.size} waypoints` : (grade ?? "unlimited")}`,
    practice: `${size} · practice`,
    lesson: "Lesson",
    linked: `${size} · shared board`,
  }[slot.mode];
  if (!mark) return <>{text}</>;
  return (
    <>
      {slot.mode === "daily" ? shortDateLabel(slot.day) : size} · <b class="shown-mark">{mark}</b>
    </>
  );
}
