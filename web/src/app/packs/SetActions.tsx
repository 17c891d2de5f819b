import { plural, t } from "@lingui/core/macro";
import { Link2, PencilRuler, Play, Printer, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import type { Attempt } from "../../play/attempt";
import { setOf } from "../../play/packNames";
import { type BoardSet, codeLabel, setCode } from "../../play/sets";
import { slotPath } from "../../play/slot";
import { share } from "../../screen/share";
import { packSaves } from "../../session/packs";
import { copyText, setLink } from "../../ui/clipboard";
import { useLoaded } from "../../ui/useLoaded";
import { timeLabel } from "../../ui/words";

/** For each board solved, whether it has a star. */
type Progress = ReadonlyMap<number, boolean>;

/** Times and hints are those of each board's first solve, which a replay cannot improve. */
function summaryOf({ boards }: BoardSet, progress: Progress, saves: Attempt[]): string[] {
  const goes = saves.map((attempt) => attempt.first ?? attempt);
  const total = (part: "ms" | "hints"): number => goes.reduce((sum, go) => sum + go[part], 0);
  const [solved, count, hints] = [progress.size, boards.length, total("hints")];
  const stars = [...progress.values()].filter(Boolean).length;
  const shown = goes.filter((go) => go.shown).length;
  const marks = boards.map((_, index) =>
    progress.has(index + 1) ? (progress.get(index + 1) ? "★" : "✓") : "–",
  );
  return [
    t`${solved} of ${count} solved`,
    plural(stars, { one: "# star", other: "# stars" }),
    timeLabel(total("ms")),
    ...(hints ? [plural(hints, { one: "# hint", other: "# hints" })] : []),
    ...(shown ? [plural(shown, { one: "# solution shown", other: "# solutions shown" })] : []),
    marks.join("").replace(/.{5}(?=.)/g, "$& "),
  ];
}

/** What a set's page has beyond a pack's. */
export function SetActions(props: { pack: string; progress: Progress }): JSX.Element | null {
  const { pack, progress } = props;
  const saves = useLoaded(pack, () => packSaves(pack));
  const set = setOf(pack);
  if (!set) return null;
  const code = setCode(set.boards);
  const number = set.boards.findIndex((_, index) => !progress.has(index + 1)) + 1;
  const handIn = (): void => {
    const heading = [set.title, codeLabel(code)].filter(Boolean);
    if (saves) void share(heading, summaryOf(set, progress, saves));
  };
  return (
    <div class="controls">
      {number > 0 && (
        <a class="control primary" href={`#/${slotPath({ mode: "pack", pack, number })}`}>
          <Play aria-hidden="true" />
          <span>{t`Play`}</span>
        </a>
      )}
      {progress.size > 0 && (
        <button type="button" class={number ? "control" : "control primary"} onClick={handIn}>
          <Share2 aria-hidden="true" />
          <span>{t`Share summary`}</span>
        </button>
      )}
      <button
        type="button"
        class="control"
        onClick={() => copyText(setLink(pack), t`Link copied.`)}
      >
        <Link2 aria-hidden="true" />
        <span>{t`Copy link`}</span>
      </button>
      {/* Either would hand over the help that the maker has switched off. */}
      {set.solutions && (
        <a class="control" href={`#/print/set/${pack}`}>
          <Printer aria-hidden="true" />
          <span>{t`Print`}</span>
        </a>
      )}
      {set.solutions && set.hints && (
        <a class="control" href={`#/make/set/${pack}`}>
          <PencilRuler aria-hidden="true" />
          <span>{t`Edit a copy`}</span>
        </a>
      )}
    </div>
  );
}
