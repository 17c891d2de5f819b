import type { JSX } from "preact";
import type { Board } from "../play/board";
import { centre } from "../play/geometry";
import { labelSize, labelsOf } from "./labels";
import type { Marks } from "./Marks";
import { viewBox } from "./paths";

/** A label's outline, 100 across. The pointer leads to the right. */
const DISC = "M-50,0a50,50 0 1 1 100,0a50,50 0 1 1 -100,0z";
const POINTER = "M34,-37L74,0L34,37A50,50 0 1 1 34,-37z";

/** The marks that hold text, and the rings on line ends. They go over the clues too. */
export function LabelMarks({ board, marks }: { board: Board; marks: Marks }): JSX.Element | null {
  const labels = labelsOf(board, marks);
  if (!labels.length && !marks.ends?.length) return null;
  const size = labelSize(board);
  return (
    <svg class="marks labels" viewBox={viewBox(board)} aria-hidden="true">
      {marks.ends?.map(([node]) => {
        const [x, y] = centre(board, node);
        return <circle key={node} data-mark="loose-end" cx={x} cy={y} r={0.42} />;
      })}
      {labels.map(({ mark, text, at, towards }) => (
        // WebKit takes text under a pixel high to be empty, so it is set large and scaled down.
        <g
          key={mark + text + at}
          data-mark={mark}
          transform={`translate(${at}) scale(${size / 100})`}
        >
          <path
            d={towards ? POINTER : DISC}
            transform={towards && `rotate(${(Math.atan2(towards[1], towards[0]) * 180) / Math.PI})`}
          />
          <text y="0.35em" font-size={text.length > 1 ? 60 : 74}>
            {text}
          </text>
        </g>
      ))}
    </svg>
  );
}
