import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { dealer } from "../engine/client";
import { Waiting } from "../engine/Waiting";
import { GAMES } from "../games/games";
import { GAME_NAMES } from "../play/facts";
import { customOf } from "../play/level";
import { SizeDialog } from "../screen/SizeDialog";
import { levelLabel, levelNames, levelOf } from "../session/game";
import { type DealRequest, RISING } from "../store/printing";
import { Select } from "../ui/Select";
import type { Dealing } from "./dealing";

interface Props {
  dealing: Dealing;
  /** How many boards there is room for. */
  most: number;
  change(change: Partial<DealRequest>): void;
}

function risingLabel(levels: readonly string[]): string {
  const [easiest, hardest] = [levelLabel(levels[0] ?? ""), levelLabel(levels.at(-1) ?? "")];
  return t({ message: `${easiest} to ${hardest}`, comment: "A range of levels: Easy to Expert" });
}

export function DealFields({ dealing, most, change }: Props): JSX.Element {
  const { game, level, count } = dealing.deal.value.request;
  const [typed, setTyped] = useState(String(count));
  const [choosingSize, setChoosingSize] = useState(false);
  const untyped = useRef(count);
  const names = levelNames(GAMES[game]);
  const nameOf = (name: string): string => {
    if (name === RISING) return risingLabel(names);
    const side = levelOf(GAMES[game], name)?.side;
    return side ? `${levelLabel(name)} ${side}×${side}` : levelLabel(name);
  };
  const type = (text: string): void => {
    const fits = /^\d+$/.test(text) && +text >= 1 && +text <= most;
    setTyped(text);
    dealing.badCount.value = !fits;
    // 250 is typed by way of 25, which must not stay in its place.
    change({ count: fits ? Number(text) : untyped.current });
  };
  return (
    <>
      <Select
        label={t`Game`}
        options={GAME_NAMES}
        value={game}
        name={(name) => GAMES[name].title}
        choose={(name) => {
          const shared = level === RISING || levelOf(GAMES[name], level);
          change({ game: name, level: shared ? level : GAMES[name].defaultLevel });
        }}
      />
      <Select
        label={t`Level`}
        options={[...names, RISING, ...(customOf(level) ? [level] : [])]}
        value={level}
        name={nameOf}
        choose={(name) => change({ level: name })}
      />
      <label class="field">
        <span>
          {t`Boards`}
          <small
            data-tone={dealing.badCount.value ? "trouble" : undefined}
          >{t`1 to ${most}`}</small>
        </span>
        <input
          type="number"
          inputMode="numeric"
          min={1}
          max={most}
          value={dealing.badCount.value || Number(typed) === count ? typed : count}
          aria-invalid={dealing.badCount.value}
          onFocus={() => (untyped.current = count)}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </label>
      <button
        type="button"
        class="button size"
        disabled={!GAMES[game].sides}
        onClick={() => setChoosingSize(true)}
      >
        {t`Size and shape`}
      </button>
      {choosingSize && (
        <SizeDialog
          game={GAMES[game]}
          level={level}
          choose={(name) => change({ level: name })}
          onClose={() => setChoosingSize(false)}
        />
      )}
    </>
  );
}

export function DealProgress({ dealing }: { dealing: Dealing }): JSX.Element {
  if (dealer.status.value.phase !== "ready")
    return <Waiting engine={dealer} doing={t`Dealing the boards…`} />;
  const { count } = dealing.deal.value.request;
  const number = dealing.boards.value.length + 1;
  return (
    <div class="waiting">
      <p>{t`Dealing board ${number} of ${count}…`}</p>
      <progress aria-label={t`Boards dealt`} max={count} value={number - 1} />
    </div>
  );
}
