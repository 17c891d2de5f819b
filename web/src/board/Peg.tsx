/** Number shapes: a picture that looks like each digit, for the memory to hang it on (W12). */
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";

interface Picture {
  name: string;
  colour: string;
  /** Paths on a 24×24 canvas: the part that is coloured in, and the lines that are added to it. */
  body: string;
  lines: string;
}

/** By digit. */
const PICTURES: readonly Picture[] = [
  {
    name: t({ message: "egg", context: "picture of a digit" }),
    colour: "#f6dfb4",
    body: "M12 2.5C16 2.5 19 9.5 19 14.5a7 7 0 0 1-14 0C5 9.5 8 2.5 12 2.5Z",
    lines: "M8.5 14.5q0 2.5 2 3.3",
  },
  {
    name: t({ message: "candle", context: "picture of a digit" }),
    colour: "#ffc53d",
    body: "M9.5 11.5h5v10h-5ZM12 1.5c3 3.5 3.3 7 0 7s-3-3.5 0-7Z",
    lines: "M12 8.5v3M6 21.5h12",
  },
  {
    name: t({ message: "swan", context: "picture of a digit" }),
    colour: "#fff",
    body: "M6 7C6 1 15 1 15 7.5c0 3.5-4 5.5-4.5 8 4-2 7 1 11.5-2 0 5-3 8-7 8H9C2 21.5 4 15 8 11.5 12 8 11.5 6 9.5 7L3 9.5Z",
    lines: "M12 18q3 1 5.5-.5M9.5 4.8h.01",
  },
  {
    name: t({ message: "heart", context: "picture of a digit" }),
    colour: "#ff7a90",
    body: "M2.5 12C7 8 10 3 15.5 3c6 0 7 7.5.5 9 6.5 1.5 5.5 9-.5 9C10 21 7 16 2.5 12Z",
    lines: "",
  },
  {
    name: t({ message: "sail", context: "picture of a digit" }),
    colour: "#7cc0ff",
    body: "M15 2 3.5 14.5H15ZM5 18.5h16L18.5 22h-11Z",
    lines: "M15 2v16.5M15 14.5h4.5",
  },
  {
    name: t({ message: "hook", context: "picture of a digit" }),
    colour: "#b4bccb",
    body: "M16 3.8a2 2 0 1 1 4 0 2 2 0 1 1-4 0ZM5 13.5l4.5 4-4 1.5Z",
    lines: "M16 3.8H9v6c5-1.5 9 1.5 9 6s-3.5 6.2-6.5 6.2S6.5 20.5 5.5 19",
  },
  {
    name: t({ message: "cherry", context: "picture of a digit" }),
    colour: "#f0484f",
    body: "M6 16a6 6 0 1 1 12 0 6 6 0 1 1-12 0Z",
    lines: "M6 16C6 9 9.5 3.5 16 2.5M13 3.4q3 3.5 6.5 1.6Q18.5 2.5 16 2.5M13.5 13.5q1.5 1 1.3 2.5",
  },
  {
    name: t({ message: "cliff", context: "picture of a digit" }),
    colour: "#c9a273",
    body: "M3 4h18l-9.5 17.5H3Z",
    lines: "M3 7.5h16M6 12h4M5.5 16.5H8M14.5 20.5q2-2 3.8 0t3.7 0",
  },
  {
    name: t({ message: "snowman", context: "picture of a digit" }),
    colour: "#e3f3ff",
    body: "M6 16a6 6 0 1 1 12 0 6 6 0 1 1-12 0ZM7.8 6a4.2 4.2 0 1 1 8.4 0 4.2 4.2 0 1 1-8.4 0Z",
    lines: "M10.5 5.5h.01M13.5 5.5h.01M12 14h.01M12 17.5h.01M6.3 14 2.5 11M17.7 14l3.8-3",
  },
  {
    name: t({ message: "balloon", context: "picture of a digit" }),
    colour: "#b79bff",
    body: "M5.5 8a6 6 0 1 1 12 0 6 6 0 1 1-12 0Z",
    lines: "M17.5 8c0 8-2.5 12.5-9 14M8.5 7.5q.3-2 2.3-2.5",
  },
];

/** A number past 9 has the picture of each digit. */
function picturesOf(value: number): Picture[] {
  return [...String(value)].flatMap((digit) => PICTURES[Number(digit)] ?? []);
}

export function pegName(value: number): string {
  return picturesOf(value)
    .map(({ name }) => name)
    .join(", ");
}

export function Peg({ value }: { value: number }): JSX.Element {
  return (
    <span class="peg">
      {picturesOf(value).map(({ colour, body, lines }, index) => (
        <svg key={index} viewBox="0 0 24 24" aria-hidden="true">
          <path d={body} fill={colour} />
          <path d={lines} fill="none" />
        </svg>
      ))}
      <b>{value}</b>
    </span>
  );
}
