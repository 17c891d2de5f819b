import type { JSX } from "preact";

interface Props<T> {
  label: string;
  options: readonly T[];
  value: T;
  /** What an option is called, if not by its value. */
  name?(option: T): string;
  choose(option: T): void;
}

/** A labelled menu, as one row of a form. */
export function Select<T>({ label, options, value, name, choose }: Props<T>): JSX.Element {
  return (
    <label class="field">
      {label}
      <select
        aria-label={label}
        value={String(value)}
        onChange={({ currentTarget }) => choose(options[currentTarget.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={String(option)}>
            {name?.(option) ?? String(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
