import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { dateLabel } from "../language/dates";
import { sizeLabel } from "../play/board";
import { localDay } from "../play/dates";
import { FACTS } from "../play/facts";
import { codeLabel } from "../play/sets";
import type { Printed } from "../store/printing";

/** The way back to the answers of sheets that have been handed out. */
export function PrintedList({ sets }: { sets: readonly Printed[] }): JSX.Element | null {
  if (!sets.length) return null;
  return (
    <details class="card printed">
      <summary>{t`Printed before`}</summary>
      {sets.map(({ code, set, title, count, first, at }) => (
        <a key={code} href={`#/print/set/${set}`}>
          <b>{title || (first && `${FACTS[first.game].title} ${sizeLabel(first)}`)}</b>
          <small>
            {[
              codeLabel(code),
              plural(count, { one: "# board", other: "# boards" }),
              dateLabel(localDay(new Date(at))),
            ].join(" · ")}
          </small>
        </a>
      ))}
    </details>
  );
}
