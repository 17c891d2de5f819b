/** What Settings says of an import. */
import { plural, t } from "@lingui/core/macro";
import { slotTitle } from "../../session/titles";
import type { Imported } from "../../store/backup";
import type { Reason } from "../../store/merge";

const MOST_NAMED = 10;

/** Each is followed by a list. */
const LEFT_OUT: Record<Reason, string> = {
  "result-held": t`These results were left out, because a first result is already here:`,
  finished: t`These games were left out, because they have been finished here:`,
  further: t`These games were left out, because they have been played further here:`,
  "slot-taken": t`These games were left out, because another is in progress in their place:`,
  newer: t`These were left out, because a newer Everysquare has stored its own here:`,
};

export interface News {
  text: string;
  bad?: boolean;
  lists?: { heading: string; names: string[] }[];
}

export function importNews({ results, saves, settings, draft, practice, leftOut }: Imported): News {
  const lists = Object.entries(LEFT_OUT).flatMap(([reason, heading]) => {
    const all = leftOut.flatMap((each) => (each.reason === reason ? [slotTitle(each.slot)] : []));
    const count = all.length - MOST_NAMED;
    const more = count > 0 ? [plural(count, { one: "And # more", other: "And # more" })] : [];
    return all.length ? [{ heading, names: [...all.slice(0, MOST_NAMED), ...more] }] : [];
  });
  const bad = [settings, draft, practice].includes("unkept");
  const news = [
    results + saves > 0 &&
      t`Imported ${plural(results, { one: "# result", other: "# results" })} and ${plural(saves, { one: "# saved game", other: "# saved games" })}.`,
    settings === "kept" && t`Your settings were changed to the file’s.`,
    settings === "unkept" && t`The file’s settings are in use for now, but could not be saved.`,
    draft === "kept" && t`The editor now has the file’s draft.`,
    draft === "unkept" && t`The editor’s draft could not be saved.`,
    practice === "kept" && t`Your progress in the techniques was added.`,
    practice === "unkept" && t`Your progress in the techniques could not be saved.`,
    bad && t`This browser’s storage is full or turned off.`,
  ].filter(Boolean);
  const nothing = lists.length
    ? t`Nothing was imported.`
    : t`Everything in that file is already here.`;
  return { text: news.join(" ") || nothing, bad, lists };
}
