/** What Settings says of an import. */
import { slotTitle } from "../../session/titles";
import type { Imported } from "../../store/backup";
import type { Reason } from "../../store/merge";
import { counted } from "../../ui/words";

const MOST_NAMED = 10;

/** Each is followed by a list. */
const LEFT_OUT: Record<Reason, string> = {
  "result-held": "These results were left out, because a first result is already here:",
  finished: "These games were left out, because they have been finished here:",
  further: "These games were left out, because they have been played further here:",
  "slot-taken": "These games were left out, because another is in progress in their place:",
  newer: "These were left out, because a newer Everysquare has stored its own here:",
};

export interface News {
  text: string;
  bad?: boolean;
  lists?: { heading: string; names: string[] }[];
}

export function importNews({ results, saves, settings, draft, practice, leftOut }: Imported): News {
  const lists = Object.entries(LEFT_OUT).flatMap(([reason, heading]) => {
    const all = leftOut.flatMap((each) => (each.reason === reason ? [slotTitle(each.slot)] : []));
    const more = all.length > MOST_NAMED ? [`And ${all.length - MOST_NAMED} more`] : [];
    return all.length ? [{ heading, names: [...all.slice(0, MOST_NAMED), ...more] }] : [];
  });
  const bad = [settings, draft, practice].includes("unkept");
  const news = [
    results + saves > 0 &&
      `Imported ${counted(results, "result")} and ${counted(saves, "saved game")}.`,
    settings === "kept" && "Your settings were changed to the file’s.",
    settings === "unkept" && "The file’s settings are in use for now, but could not be saved.",
    draft === "kept" && "The editor now has the file’s draft.",
    draft === "unkept" && "The editor’s draft could not be saved.",
    practice === "kept" && "Your progress in the techniques was added.",
    practice === "unkept" && "Your progress in the techniques could not be saved.",
    bad && "This browser’s storage is full or turned off.",
  ].filter(Boolean);
  const nothing = lists.length
    ? "Nothing was imported."
    : "Everything in that file is already here.";
  return { text: news.join(" ") || nothing, bad, lists };
}
