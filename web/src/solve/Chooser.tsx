import { t } from "@lingui/core/macro";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { Control } from "../ui/Control";
import { choose, chosen } from "./state";

/** Which of a file's boards is shown. */
export function Chooser({ count }: { count: number }): JSX.Element {
  const at = chosen.value;
  const go = (index: number): void => {
    choose(Math.max(0, Math.min(count - 1, Math.round(index) || 0)));
  };
  return (
    <div class="chooser">
      <Control
        class="icon"
        label={t`Previous board`}
        icon={ChevronLeft}
        off={!at}
        run={() => go(at - 1)}
      />
      <span>
        <input
          type="number"
          aria-label={t`Board number`}
          min={1}
          max={count}
          value={at + 1}
          onChange={({ currentTarget }) => go(currentTarget.valueAsNumber - 1)}
        />{" "}
        / {count}
      </span>
      <Control
        class="icon"
        label={t`Next board`}
        icon={ChevronRight}
        off={at === count - 1}
        run={() => go(at + 1)}
      />
    </div>
  );
}
