/** Screenshots, decoded by the browser. They are held in memory alone. */
import { t } from "@lingui/core/macro";
import { imageMeta } from "image-meta";
import { adviser } from "../engine/client";

export type Box = [left: number, top: number, width: number, height: number];

export interface Picture {
  canvas: HTMLCanvasElement;
  /** Where the board lies in it, if that is known. */
  box?: Box | undefined;
}

export type Header = Partial<ReturnType<typeof imageMeta>>;

const DAMAGED = t`The picture is damaged, or is of a kind that this browser cannot open.`;
const HEIC = t`This browser cannot open HEIC pictures. Open it in your photos and take a screenshot, or save it as a JPEG.`;
const PDF = t`A PDF cannot be read. Open it, and take a screenshot of the board.`;
const SCRAMBLED = t`This browser scrambles the pixels of pictures to protect your privacy, so the board cannot be read. Allow this site to use canvas data, or try another browser.`;
/** The longer side at which a drawing, which has no pixels of its own, is read. */
const DRAWING_SIDE = 1400;

/** What a picture's first bytes say of it, which may be nothing. Null if the file is no picture. */
export function headerOf(file: Blob, head: Uint8Array): Header | null {
  const start = String.fromCharCode(...head.subarray(0, 12));
  if (start.startsWith("%PDF-")) throw new Error(PDF);
  let header: Header = {};
  try {
    header = imageMeta(head);
  } catch {
    // The browser may still know it.
  }
  if (/ftyp(hei|hev|mif1|msf1)/.test(start)) return { ...header, type: "heic" };
  // Some signatures are only letters, but no text that starts with one holds a zero byte too.
  const known = header.type === "svg" || (header.type && head.includes(0));
  const cutShort = /^(\x89PNG|\xff\xd8)/.test(start);
  return known || cutShort || file.type.startsWith("image/") ? header : null;
}

/** The picture upright, laid on white, and small enough to read. */
export async function decode(
  file: Blob,
  { type, width, height }: Header,
  signal: AbortSignal,
): Promise<HTMLCanvasElement> {
  const sizeToRead = (size: { width: number; height: number }) =>
    adviser.ask("picture_size", { width: size.width, height: size.height }, signal);
  // This refuses too many pixels, before any memory is spent on them.
  const checked = type !== "svg" && width && height && (await sizeToRead({ width, height }));
  const image = await (checked ? createImageBitmap(file) : load(file, type)).catch(() => {
    throw new Error(type === "heic" ? HEIC : DAMAGED);
  });
  const canvas = blankCanvas(...(await sizeToRead(image)));
  penOf(canvas).drawImage(image, 0, 0, canvas.width, canvas.height);
  if ("close" in image) image.close();
  return canvas;
}

/** An element tells its size before it decodes anything, and it alone takes SVG. */
async function load(file: Blob, type: Header["type"]): Promise<HTMLImageElement> {
  const [image, drawing] = [new Image(), type === "svg"];
  image.src = URL.createObjectURL(drawing ? new Blob([file], { type: "image/svg+xml" }) : file);
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })).finally(() =>
    URL.revokeObjectURL(image.src),
  );
  const scale = drawing ? DRAWING_SIDE / Math.max(image.width, image.height) : 1;
  return Object.assign(image, { width: image.width * scale, height: image.height * scale });
}

export function blankCanvas(width: number, height: number, colour = "#fff"): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = penOf(canvas);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, width, height);
  return canvas;
}

export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error(t`The browser has no memory left for the picture. Close some tabs.`);
  pen.imageSmoothingQuality = "high";
  return pen;
}

/** Rows of red, green and blue bytes. */
export function rgbOf(canvas: HTMLCanvasElement): Blob {
  // The faint noise that some browsers add does no harm.
  const grey = dataOf(blankCanvas(8, 8, "#808080"));
  if (grey.some((level, at) => at % 4 !== 3 && Math.abs(level - 128) > 8))
    throw new Error(SCRAMBLED);
  const data = dataOf(canvas);
  const rgb = new Uint8Array((data.length / 4) * 3);
  for (let from = 0, to = 0; from < data.length; from++)
    if (from % 4 !== 3) rgb[to++] = data[from] ?? 0;
  return new Blob([rgb]);
}

function dataOf(canvas: HTMLCanvasElement): Uint8ClampedArray {
  return penOf(canvas).getImageData(0, 0, canvas.width, canvas.height).data;
}
