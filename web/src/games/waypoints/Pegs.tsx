import type { JSX } from "preact";
import { Peg, pegName } from "../../board/Peg";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/** The key to the pictures, for the help. */
export function Pegs(): JSX.Element {
  return (
    <ol class="pegs">
      {DIGITS.map((digit) => (
        <li key={digit}>
          <Peg value={digit} />
          {pegName(digit)}
        </li>
      ))}
    </ol>
  );
}
