import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { monthOf } from "../play/dates";
import { levelPath } from "../play/level";
import { dailyPath } from "../play/slot";
import { usualDaily } from "../session/dailies";
import { type Game, levelLabel, levelNames } from "../session/game";
import { askForFresh } from "../session/open";
import { Tabs } from "../ui/Tabs";
import { SizeDialog } from "./SizeDialog";

interface Props {
  game: Game;
  mode: "daily" | "unlimited" | "practice" | "archive";
  level: string | null;
  /** The level of a daily that the weekday has chosen. */
  fixedLevel?: string | undefined;
  /** A past daily's date or the Archive's month, which a change of level keeps. */
  when?: string | undefined;
  /** Deal another board at the level on screen. */
  dealAgain?(): void;
}

const CUSTOM = "custom";

export function ModeBar({ game, mode, level, fixedLevel, when, dealAgain }: Props): JSX.Element {
  const choosing = useSignal(false);
  const pathTo = (name: string): string =>
    `${game.name}/${mode}/${levelPath(name)}${when ? `/${when}` : ""}`;
  if (game.Start && mode !== "daily" && mode !== "archive") {
    const tabs = levelNames(game).map((name) => ({
      label: levelLabel(name),
      href: `#/${pathTo(name)}`,
      current: name === level,
    }));
    return (
      <div class="modes">
        <Tabs label={t`Level`} tabs={tabs} />
      </div>
    );
  }

  const daily = mode !== "unlimited" && level ? level : usualDaily(game);
  const shownMode = when ? "archive" : mode;
  const tabs = [
    { mode: "daily", label: t`Daily`, href: `#/${dailyPath(game.name, daily)}` },
    { mode: "unlimited", label: t`Unlimited`, href: `#/${game.name}/unlimited` },
    {
      mode: "archive",
      label: t`Archive`,
      href: `#/${game.name}/archive${daily ? `/${daily}` : ""}${when ? `/${monthOf(when)}` : ""}`,
    },
  ].map((tab) => ({ ...tab, current: tab.mode === shownMode }));
  const names = [...new Set([...levelNames(game), ...(level ? [level] : [])])];

  return (
    <div class="modes">
      <Tabs label={t`Mode`} tabs={tabs} />
      {level ? (
        <select
          class="level"
          aria-label={t`Level`}
          value={level}
          onChange={({ currentTarget: menu }) => {
            if (menu.value === CUSTOM) choosing.value = true;
            else location.hash = `#/${pathTo(menu.value)}`;
            menu.value = level;
          }}
        >
          {names.map((name) => (
            <option key={name} value={name}>
              {levelLabel(name)}
            </option>
          ))}
          {mode === "unlimited" && game.sides && (
            <optgroup label={t`Size and shape`}>
              <option value={CUSTOM}>
                {t({
                  message: "Custom…",
                  comment: "Opens a choice of the board’s size and shape.",
                })}
              </option>
            </optgroup>
          )}
        </select>
      ) : (
        mode === "daily" && <span class="level">{fixedLevel && levelLabel(fixedLevel)}</span>
      )}
      {choosing.value && level && (
        <SizeDialog
          game={game}
          level={level}
          choose={(name) => {
            if (name === level) return dealAgain?.();
            askForFresh(pathTo(name));
            location.hash = `#/${pathTo(name)}`;
          }}
          onClose={() => {
            choosing.value = false;
          }}
        />
      )}
    </div>
  );
}
