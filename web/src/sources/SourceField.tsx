import "./sourceField.css";
import { t } from "@lingui/core/macro";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

/** The box in which a board is typed or pasted. */
export function SourceField({ text, rows }: { text: Signal<string>; rows: number }): JSX.Element {
  const invitation = t({
    message: "Paste a link, an id, JSON or a grid:",
    comment: "Shown in an empty text box. An example of a grid follows.",
  });
  return (
    <textarea
      class="pasted"
      rows={rows}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      aria-label={t`A grid, a link, an id or JSON`}
      placeholder={`${invitation}\nA . A\nB . B`}
      value={text.value}
      onInput={({ currentTarget }) => (text.value = currentTarget.value)}
    />
  );
}
