import type { JSX } from "preact";

export interface Bar {
  value: number;
  title: string;
  best: boolean;
}

interface Props {
  /** What a screen reader says in its place. */
  label: string;
  bars: Bar[];
  /** The value at which bars are cut off, and its name. */
  top: number;
  topLabel: string;
}

export function Chart({ label, bars, top, topLabel }: Props): JSX.Element {
  return (
    <div class="chart" role="img" aria-label={label}>
      <small>{topLabel}</small>
      {bars.map(({ value, title, best }, index) => (
        <span
          key={index}
          title={title}
          data-best={best || undefined}
          style={{ height: `${Math.min(100, (100 * value) / top)}%` }}
        />
      ))}
    </div>
  );
}
