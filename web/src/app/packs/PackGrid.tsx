import { t } from "@lingui/core/macro";
import { Check, Ellipsis, Star } from "lucide-preact";
import type { JSX } from "preact";
import { slotPath } from "../../play/slot";
import { startedBoards } from "../../session/packs";
import { useLoaded } from "../../ui/useLoaded";

const ICONS = { star: Star, tick: Check, started: Ellipsis };

function boardLabel(number: number, mark: keyof typeof ICONS | undefined): string {
  switch (mark) {
    case "star":
      return t`Board ${number}, solved with a star`;
    case "tick":
      return t`Board ${number}, solved`;
    case "started":
      return t`Board ${number}, started`;
    default:
      return t`Board ${number}`;
  }
}

interface Props {
  pack: string;
  numbers: readonly number[];
  /** For each board solved, whether it has a star. */
  progress: ReadonlyMap<number, boolean> | undefined;
}

/** Links to some of a pack's boards, each with its tick or star. Nothing is locked. */
export function PackGrid({ pack, numbers, progress }: Props): JSX.Element {
  const started = useLoaded(pack, () => startedBoards(pack));
  return (
    <div class="pack-grid">
      {numbers.map((number) => {
        const star = progress?.get(number);
        const award = star === undefined ? undefined : star ? "star" : "tick";
        const mark = award ?? (started?.has(number) ? "started" : undefined);
        const Icon = mark && ICONS[mark];
        return (
          <a
            key={number}
            class="chip"
            href={`#/${slotPath({ mode: "pack", pack, number })}`}
            data-status={award ? "solved" : mark}
            data-award={award}
            aria-label={boardLabel(number, mark)}
          >
            {number}
            {Icon && <Icon aria-hidden="true" />}
          </a>
        );
      })}
    </div>
  );
}
