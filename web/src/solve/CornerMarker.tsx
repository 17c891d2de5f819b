/** Where the board is in a picture, and its size: the way in for photos, and for one board of two. */
import "./corners.css";
import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { through } from "../board/paths";
import type { Point } from "../play/geometry";
import { PictureView } from "../sources/PictureView";
import { type Corners, isConvex, projection } from "../sources/perspective";
import type { Outline } from "../sources/read";
import { Control } from "../ui/Control";
import { Select } from "../ui/Select";

const NAMES = [
  t`Top left corner`,
  t`Top right corner`,
  t`Bottom right corner`,
  t`Bottom left corner`,
];
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How far an arrow moves a corner on the screen, in pixels. */
const KEY_STEP = { plain: 2, shifted: 20 };
const SIDES = Array.from({ length: 39 }, (_, index) => index + 2);

interface Props {
  photo: HTMLCanvasElement;
  start: Outline;
  done(outline: Outline): void;
  cancel(): void;
}

export function CornerMarker({ photo, start, done, cancel }: Props): JSX.Element {
  const [corners, size] = [useSignal(start.corners), useSignal(start.size)];
  const frame = useRef<HTMLDivElement>(null);
  const grip = useRef<{ pointer: number; index: number; offset: Point } | null>(null);
  const handle = (index: number) => frame.current?.querySelectorAll("button")[index];
  useLayoutEffect(() => handle(0)?.focus({ preventScroll: true }), []);

  const scale = (): number => photo.width / (frame.current?.clientWidth || 1);
  const inPhoto = ({ clientX, clientY }: PointerEvent): Point => {
    const { left = 0, top = 0 } = frame.current?.getBoundingClientRect() ?? {};
    return [(clientX - left) * scale(), (clientY - top) * scale()];
  };
  const move = (index: number, x: number, y: number): void => {
    const within = (value: number, most: number) => Math.max(0, Math.min(most, value));
    const to: Point = [within(x, photo.width), within(y, photo.height)];
    const moved = corners.value.with(index, to) as unknown as Corners;
    if (isConvex(moved)) corners.value = moved;
  };

  // A drag that starts anywhere moves the nearest corner, so a finger need not hide it.
  const press = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (!event.isPrimary || event.button) return;
    const [x, y] = inPhoto(event);
    const distances = corners.value.map(([cx, cy]) => Math.hypot(cx - x, cy - y));
    const index = distances.indexOf(Math.min(...distances));
    const [cx, cy] = corners.value[index] ?? [x, y];
    grip.current = { pointer: event.pointerId, index, offset: [cx - x, cy - y] };
    event.currentTarget.setPointerCapture(event.pointerId);
    event.preventDefault();
    handle(index)?.focus({ preventScroll: true });
  };
  const drag = (event: PointerEvent): void => {
    if (grip.current?.pointer !== event.pointerId) return;
    const [{ index, offset }, [x, y]] = [grip.current, inPhoto(event)];
    move(index, x + offset[0], y + offset[1]);
  };
  const nudge = (event: KeyboardEvent, index: number, [x, y]: Point): void => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey) return;
    event.preventDefault();
    const step = scale() * KEY_STEP[event.shiftKey ? "shifted" : "plain"];
    move(index, x + arrow[0] * step, y + arrow[1] * step);
  };

  const { width, height } = size.value;
  return (
    <>
      <div
        class="marking"
        onPointerDown={press}
        onPointerMove={drag}
        onLostPointerCapture={() => (grip.current = null)}
      >
        <div ref={frame} style={{ "--columns": photo.width, "--rows": photo.height }}>
          <PictureView picture={{ canvas: photo }} label={t`Your picture`} />
          <svg viewBox={`0 0 ${photo.width} ${photo.height}`} aria-hidden="true">
            <path d={gridPath({ corners: corners.value, size: size.value })} />
          </svg>
          {corners.value.map(([x, y], index) => (
            <button
              key={NAMES[index]}
              type="button"
              aria-label={NAMES[index]}
              aria-describedby="marking-tip"
              style={{ left: `${(100 * x) / photo.width}%`, top: `${(100 * y) / photo.height}%` }}
              onKeyDown={(event) => nudge(event, index, [x, y])}
            />
          ))}
        </div>
      </div>
      <p class="fine" id="marking-tip">
        {t`Drag each ring onto a corner of the board, then set its size so that the grids match.`}
        <span class="for-keys"> {t`Arrow keys move a ring too, and faster with Shift.`}</span>
      </p>
      <div class="marked-size">
        <Select
          label={t`Columns`}
          options={SIDES}
          value={width}
          // Most boards are square, so the rows follow until they are set apart.
          choose={(to) => (size.value = { width: to, height: height === width ? to : height })}
        />
        <Select
          label={t`Rows`}
          options={SIDES}
          value={height}
          choose={(to) => (size.value = { width, height: to })}
        />
      </div>
      <div class="buttons">
        <Control class="button" label={t`Cancel`} run={cancel} />
        <Control
          class="button"
          label={t`Read again`}
          primary
          run={() => done({ corners: corners.value, size: size.value })}
        />
      </div>
    </>
  );
}

function gridPath({ corners, size }: Outline): string {
  const project = projection(corners);
  const shares = (count: number) => Array.from({ length: count + 1 }, (_, nth) => nth / count);
  return [
    ...shares(size.width).map((across) => through([project(across, 0), project(across, 1)])),
    ...shares(size.height).map((down) => through([project(0, down), project(1, down)])),
  ].join("");
}
