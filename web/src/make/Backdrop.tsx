import type { JSX } from "preact";
import { frameOf } from "../board/paths";
import type { Grid } from "../play/board";
import { PictureView } from "../sources/PictureView";
import type { Picture } from "../sources/picture";

/** A picture under the editor's grid, with its board as wide as the grid. */
export function Backdrop({ picture, grid }: { picture: Picture; grid: Grid }): JSX.Element {
  const [left, top, across] = picture.box ?? [0, 0, picture.canvas.width];
  const { margin, width, height } = frameOf(grid);
  const square = across / (width - 2 * margin);
  const [x, y] = [left - margin * square, top - margin * square];
  return <PictureView picture={{ ...picture, box: [x, y, width * square, height * square] }} />;
}
