import type { JSX } from "preact";

interface Props {
  label: string;
  /** A sentence under the label. */
  note?: string;
  on: boolean;
  set(on: boolean): void;
}

/** A labelled checkbox, as one row of a form. */
export function Switch({ label, note, on, set }: Props): JSX.Element {
  return (
    <label class="field switch">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input type="checkbox" checked={on} onChange={(event) => set(event.currentTarget.checked)} />
    </label>
  );
}
