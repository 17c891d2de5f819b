import type { JSX } from "preact";
import { sizeLabel } from "../play/board";
import { dateLabel } from "../language/dates";
import { localDay } from "../play/dates";
import { FACTS } from "../play/facts";
import type { Printed } from "../store/printing";
import { counted } from "../ui/words";

/** The way back to the answers of sheets that have been handed out. */
export function PrintedList({ sets }: { sets: readonly Printed[] }): JSX.Element | null {
  if (!sets.length) return null;
  return (
    <details class="card printed">
      <summary>Printed before</summary>
      {sets.map(({ code, set, title, count, first, at }) => (
        <a key={code} href={`#/print/set/${set}`}>
          <b>{title || (first && `${FACTS[first.game].title} ${sizeLabel(first)}`)}</b>
          <small>
            {[`Set ${code}`, counted(count, "board"), dateLabel(localDay(new Date(at)))].join(
              " · ",
            )}
          </small>
        </a>
      ))}
    </details>
  );
}
