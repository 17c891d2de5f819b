import type { JSX } from "preact";

const KEYS = [
  ["Arrows", "Move about the board."],
  ["Enter", "Place a number or dot, pick one up, or put it down."],
  ["Digits, letters", "Place that very number or dot."],
  ["Shift + arrow", "A wall on that side. Under Shape, a warp. Under Answer, draw."],
  ["Home, End", "With Page Up and Down, a hexagon’s slants."],
  ["Delete", "Remove what is on the square."],
  ["Escape", "Let go, stop a search, or close."],
  ["Ctrl + Z", "Undo. With Shift, redo."],
  ["Ctrl + V", "Open the board on the clipboard."],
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
    <section class="help" aria-label="Help" tabIndex={0}>
      <p>
        A good board has exactly one solution. Place numbers or dots and walls, and watch the
        verdict. If there are several solutions, Make unique proposes a cure.
      </p>
      <p>
        Or work backwards: draw the answer, and let them be chosen for you. Your draft is saved in
        this browser as you go.
      </p>
      <Keys />
    </section>
  );
}
