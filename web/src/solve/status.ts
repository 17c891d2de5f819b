/** What the solve page says under the board. */
import { t } from "@lingui/core/macro";
import { jobStatus, verdictStatus } from "../make/analysisStatus";
import { fits } from "../make/edits";
import type { Status } from "../make/StatusView";
import { premiseTip } from "../make/Walkthrough";
import { type Reading, type SourceBoard, warningsOf } from "../sources/read";
import { analysis } from "./state";

/** `finished` is whether the picture's own lines solve the board. */
export function statusOf(source: SourceBoard, reading: Reading, finished: boolean): Status {
  const [busy, walk] = [jobStatus(analysis), analysis.walk.value];
  if (busy) return { ...busy, tip: walk ? premiseTip(walk.explanation) : undefined };
  const warnings = warningsOf(source, reading);
  if (source.problem) {
    const title = source.board.clues.length ? t`Partly read` : t`No numbers or dots were read`;
    return { kind: "trouble", title, text: source.problem, warnings };
  }
  const status = verdictStatus(analysis, source.allowsEmpty);
  const more = finished
    ? t`It is already solved in the picture.`
    : reading.picture && !warnings.length && aboutPicture(status.kind, source);
  return { ...status, text: [status.text, more].filter(Boolean).join(" "), warnings };
}

function aboutPicture(kind: Status["kind"], { board, lines }: SourceBoard): string | null {
  if (kind === "unique" && lines?.length)
    return t`Your lines come too, so a hint can say if they went wrong.`;
  // Published boards have one solution, so these hint at a misreading.
  if (kind !== "multiple" && kind !== "none") return null;
  return fits(board)
    ? t`Part of it may be cut off or misread. Compare it with the picture, and mend it in the editor.`
    : t`Part of it may be cut off or misread. Compare it with the picture.`;
}
