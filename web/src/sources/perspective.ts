/** Four corners of a board in a photo, and the straightened picture that they give. */
import type { Grid } from "../play/board";
import type { Point } from "../play/geometry";
import { type Box, blankCanvas, type Picture, penOf } from "./picture";

/** Clockwise from the top left, in the picture's pixels. */
export type Corners = readonly [Point, Point, Point, Point];

/** The longer side of a straightened board, and the least and most that one square takes of it. */
const SIDE = 1100;
const SQUARE = { least: 24, most: 80 };
/** A canvas has no perspective, but a tile this small is as good as flat. */
const TILE = 24;

export function cornersOf([left, top, width, height]: Box): Corners {
  const [right, bottom] = [left + width, top + height];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** Whether every corner turns clockwise, as those of any view of a rectangle do. */
export function isConvex(corners: Corners): boolean {
  return corners.every(([x, y], index) => {
    const [[ax, ay], [bx, by]] = [corners.at(index - 2) ?? [x, y], corners.at(index - 1) ?? [x, y]];
    return (bx - ax) * (y - by) > (by - ay) * (x - bx);
  });
}

/** Takes shares of the board's width and height to their place in the picture (Heckbert, 1989). */
export function projection(corners: Corners): (across: number, down: number) => Point {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - skewY * (x3 - x2)) / area;
  const h = (skewY * (x1 - x2) - skewX * (y1 - y2)) / area;
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return [
      (x0 + (x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v) / depth,
      (y0 + (y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v) / depth,
    ];
  };
}

/**
 * The board seen from straight above, with half a square round it. No pixel is read back, so this
 * works even where the browser scrambles them.
 */
export function straighten(photo: HTMLCanvasElement, corners: Corners, size: Grid): Picture {
  const fitting = Math.round(SIDE / Math.max(size.width, size.height) / 2) * 2;
  const square = Math.max(SQUARE.least, Math.min(SQUARE.most, fitting));
  const [margin, width, height] = [square / 2, size.width * square, size.height * square];
  const canvas = blankCanvas(width + square, height + square, "#808080");
  const [pen, project] = [penOf(canvas), projection(corners)];
  const inPhoto = (x: number, y: number) => project((x - margin) / width, (y - margin) / height);
  for (let top = 0; top < canvas.height; top += TILE) {
    for (let left = 0; left < canvas.width; left += TILE) {
      const [midX, midY] = [left + TILE / 2, top + TILE / 2];
      const [x, y] = inPhoto(midX, midY);
      const [[ax, ay], [bx, by]] = [inPhoto(midX + 1, midY), inPhoto(midX, midY + 1)];
      const toPhoto = new DOMMatrix([ax - x, ay - y, bx - x, by - y, x, y]).translate(-midX, -midY);
      pen.save();
      pen.beginPath();
      pen.rect(left, top, TILE, TILE);
      pen.clip();
      pen.setTransform(toPhoto.inverse());
      pen.drawImage(photo, 0, 0);
      pen.restore();
    }
  }
  return { canvas, box: [margin, margin, width, height] };
}
