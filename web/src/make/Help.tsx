import { t } from "@lingui/core/macro";
import type { JSX } from "preact";

const KEYS = [
  [t({ message: "Arrows", context: "keyboard key" }), t`Move about the board.`],
  [
    t({ message: "Enter", context: "keyboard key" }),
    t`Place a number or dot, pick one up, or put it down.`,
  ],
  [t({ message: "Digits, letters", context: "keyboard key" }), t`Place that very number or dot.`],
  [
    t({ message: "Shift + arrow", context: "keyboard key" }),
    t`A wall on that side. Under Shape, a warp. Under Answer, draw.`,
  ],
  [
    t({ message: "Home, End", context: "keyboard key" }),
    t`With Page Up and Down, a hexagon’s slants.`,
  ],
  [t({ message: "Delete", context: "keyboard key" }), t`Remove what is on the square.`],
  [t({ message: "Escape", context: "keyboard key" }), t`Let go, stop a search, or close.`],
  [t({ message: "Ctrl + Z", context: "keyboard key" }), t`Undo. With Shift, redo.`],
  [t({ message: "Ctrl + V", context: "keyboard key" }), t`Open the board on the clipboard.`],
];

export function Keys(): JSX.Element {
  return (
    <dl class="keys">
      {KEYS.map(([keys, does]) => (
        <div key={keys}>
          <dt>{keys}</dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Help(): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a small screen
    <section class="help" aria-label={t`Help`} tabIndex={0}>
      <p>
        {t`A good board has exactly one solution. Place numbers or dots and walls, and watch the verdict. If there are several solutions, Make unique proposes a few additions.`}
      </p>
      <p>
        {t`Or work backwards: draw the answer, and have the numbers or dots chosen for you. Your draft is saved in this browser as you go.`}
      </p>
      <Keys />
    </section>
  );
}
