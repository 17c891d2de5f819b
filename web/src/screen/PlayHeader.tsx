import { plural, t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { ChartColumn, CircleHelp, Maximize, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { headerDayLabel, shortDateLabel } from "../language/dates";
import { sizeLabel } from "../play/board";
import { TECHNIQUE_NAMES } from "../play/facts";
import { customOf, levelPath } from "../play/level";
import { packPath, setOf } from "../play/packNames";
import type { Slot } from "../play/slot";
import { type Game, levelLabel, levelOf } from "../session/game";
import { packLabel, packTitle } from "../session/packs";
import { statsLevel } from "../session/results";
import type { Session } from "../session/session";
import { packBoardTitle } from "../session/titles";
import { Control } from "../ui/Control";
import { backTo, Header, IconLink } from "../ui/Header";
import { enterFullscreen } from "./fullscreen";

export function PlayHeader({
  game,
  slot,
  session,
  from,
}: {
  game: Game | undefined;
  slot: Slot;
  session: Session | null;
  from: string | null;
}): JSX.Element {
  if (!game)
    return <Header title={slot.mode === "pack" ? packTitle(slot.pack) : t`Shared board`} />;
  if (slot.mode === "lesson")
    return <Header title={game.title} subtitle={t`Lesson`} {...backTo(from)} />;
  const level = statsLevel(slot) ?? levelOf(game, session?.attempt.peek().board.level)?.name;
  const technique = session?.attempt.peek().board.technique;
  return (
    <Header
      title={game.title}
      subtitle={
        session ? <Subtitle key={session.attempt.peek().uid} session={session} /> : "\u00a0"
      }
      {...(game.Start && "game" in slot && { back: { href: `#/${game.name}`, label: t`Levels` } })}
      {...(slot.mode === "pack" && { back: { href: `#/${packPath(slot.pack)}`, label: t`Pack` } })}
      {...(technique && { back: { href: `#/techniques/${technique}`, label: t`Technique` } })}
      {...(from === "#/make" && { back: { href: "#/make", label: t`Editor` } })}
      left={
        slot.mode === "linked" ? (
          <IconLink icon={Printer} label={t`Print`} href={`#/print/${slot.id}`} />
        ) : (
          <IconLink
            icon={ChartColumn}
            label={t`Statistics`}
            href={`#/${game.name}/stats/${levelPath(level ?? game.defaultLevel)}`}
          />
        )
      }
      right={
        <>
          <Control
            class="icon"
            label={t`Fullscreen`}
            icon={Maximize}
            off={!session}
            run={enterFullscreen}
          />
          <IconLink icon={CircleHelp} label={t`How to play`} href={`#/${game.name}/help`} />
        </>
      }
    />
  );
}

function Subtitle({ session }: { session: Session }): JSX.Element {
  const { slot, board, memory } = session;
  const mark = useComputed(() => {
    const { shown, replay } = session.attempt.value;
    return shown
      ? t`Solution shown`
      : replay && t({ message: "Replay", comment: "A noun: the board has been solved before." });
  }).value;
  const size =
    "level" in slot && slot.level && customOf(slot.level)
      ? levelLabel(slot.level)
      : sizeLabel(board);
  const { technique = "" } = session.attempt.peek().board;
  const count = board.clues.size;
  const waypoints = plural(count, { one: "# waypoint", other: "# waypoints" });
  const text = {
    daily: slot.mode === "daily" && headerDayLabel(slot.day),
    unlimited: memory ? `${size} · ${waypoints}` : size,
    practice: t`${size} · practice`,
    lesson: t`Lesson`,
    guide: t`Guided practice`,
    climb: `${t`Climb`} · ${waypoints}`,
    trial: t`Time trial`,
    pack:
      slot.mode === "pack" &&
      packBoardTitle(
        TECHNIQUE_NAMES[technique] ?? (setOf(slot.pack) ? size : packLabel(slot.pack)),
        slot.number,
      ),
    linked: t`${size} · shared board`,
  }[slot.mode];
  if (!mark) return <>{text}</>;
  return (
    <>
      {slot.mode === "daily" ? shortDateLabel(slot.day) : size} · <b class="shown-mark">{mark}</b>
    </>
  );
}
