/** Zooms and moves a board of small squares within its place (A16). d3-zoom reads the gestures. */
import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { centre, type Point } from "../play/geometry";
import type { Grid, Node } from "../play/grid";
import { frameOf } from "./paths";

/** Squares narrower than this, in pixels, can be zoomed, until they are as wide as the other. */
const SMALL = 36;
const LARGEST = 72;
/** The top edge can be pulled down this far, from under the button that leads back. */
const HEADROOM = 52;
const KEY_FACTORS: Readonly<Record<string, number>> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 };
/** A trackpad's pinch comes as many small turns of the wheel, and a mouse's notch as one large. */
const MOST_PER_TURN = 25;

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export class Zoom {
  readonly zoomed = signal(false);
  /** A stroke is under way, which a second finger must not disturb (A8). */
  drawing = false;
  /** The view waits for the stroke to end, rather than move under it. */
  private due = false;
  /** The last input was a tap. Were the view to follow it, a double tap would hit two squares. */
  private tapped = false;
  /** Fingers are moving the view. */
  pinching = false;
  private place: HTMLElement | null = null;
  private size: Point = [0, 0];
  /** The scale at which the board was last laid out. */
  private laidOut = 1;
  private focus: readonly Node[] = [];
  private readonly gestures = zoom<HTMLElement, unknown>()
    .touchable(true)
    .extent(() => [[0, 0], [...this.size]])
    .filter((event) => this.accepts(event))
    .constrain((view) => this.confined(view))
    .wheelDelta(
      ({ deltaY, deltaMode }) =>
        -clamp(deltaY * (deltaMode ? MOST_PER_TURN : 1), -MOST_PER_TURN, MOST_PER_TURN) / 70,
    );

  constructor(private readonly grid: () => Grid) {}

  get allowed(): boolean {
    return this.square > 0 && this.square < SMALL;
  }

  private get square(): number {
    return this.size[0] / frameOf(this.grid()).width;
  }

  /** `place` stays as it is, and `view` moves within it. Returns the way to stop. */
  attach(place: HTMLElement, view: HTMLElement): () => void {
    this.place = place;
    this.gestures.on("start zoom end", (event: D3ZoomEvent<HTMLElement, unknown>) => {
      const { type, transform, sourceEvent } = event;
      this.pinching = type !== "end" && !!sourceEvent?.type.startsWith("touch");
      if (sourceEvent || type === "end") this.draw(view, transform, type !== "end");
    });
    select(place).call(this.gestures).on("dblclick.zoom", null);
    const resizes = new ResizeObserver(() => {
      this.size = [place.clientWidth, place.clientHeight];
      this.reset();
    });
    resizes.observe(place);
    const stop = new AbortController();
    const options = { signal: stop.signal, passive: false };
    place.addEventListener("wheel", (event) => this.onWheel(event), options);
    // On the window, so that a key which the game or the editor has used is known.
    addEventListener("keydown", (event) => this.onKey(event), options);
    for (const name of ["pointerdown", "keydown"])
      addEventListener(name, () => (this.tapped = false), { ...options, capture: true });
    return () => {
      stop.abort();
      resizes.disconnect();
      select(place).on(".zoom", null);
    };
  }

  reset(): void {
    this.gestures.scaleExtent([1, this.allowed ? LARGEST / this.square : 1]);
    this.change(() => zoomIdentity);
  }

  /** Bring these squares into view, by as small a change as will do. Keys then zoom in on them. */
  show(nodes: readonly Node[]): void {
    if (!nodes.length) return;
    this.focus = nodes;
    this.due = this.drawing;
    if (this.zoomed.peek() && !this.pinching && !this.drawing && !this.tapped)
      this.change((view) => this.showing(view, nodes));
  }

  beginStroke(): void {
    this.drawing = true;
  }

  endStroke(tapped: boolean): void {
    [this.drawing, this.tapped] = [false, tapped];
    if (this.due) this.show(this.focus);
  }

  /** The nearest point of the window that shows the board, so that nothing is drawn unseen. */
  inSight([x, y]: Point): Point {
    if (!this.place || !this.zoomed.peek()) return [x, y];
    const { left, right, top, bottom } = this.place.getBoundingClientRect();
    return [clamp(x, left, right), clamp(y, top, bottom)];
  }

  private accepts(event: Event): boolean {
    if (!this.allowed || this.drawing) return false;
    if (event instanceof WheelEvent) return event.ctrlKey;
    if (event instanceof MouseEvent) return event.button === 1 && this.zoomed.peek();
    const { touches } = event as TouchEvent;
    return [...touches].filter(({ target }) => this.place?.contains(target as Element)).length > 1;
  }

  private onWheel(event: WheelEvent): void {
    // At the end of the range d3 lets the wheel by, and the browser would zoom the page instead.
    if (event.ctrlKey ? this.allowed : this.zoomed.peek()) event.preventDefault();
    if (event.ctrlKey || this.drawing) return;
    const unit = event.deltaMode ? this.square : 1;
    this.change((view) =>
      view.translate((-event.deltaX * unit) / view.k, (-event.deltaY * unit) / view.k),
    );
  }

  private onKey(event: KeyboardEvent): void {
    const factor = KEY_FACTORS[event.key];
    const typed = (event.target as Element).closest?.("dialog, select, input, textarea");
    if (factor === undefined || typed || event.defaultPrevented || !this.allowed) return;
    if (event.ctrlKey || event.metaKey || event.altKey || this.drawing) return;
    event.preventDefault();
    const [left, top, right, bottom] = this.boxOf(this.focus);
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    this.change((view) => {
      const k = clamp(view.k * factor, ...this.gestures.scaleExtent());
      const still = view.apply([x, y]);
      return zoomIdentity.translate(still[0] - k * x, still[1] - k * y).scale(k);
    });
  }

  private change(how: (view: ZoomTransform) => ZoomTransform): void {
    if (!this.place) return;
    this.gestures.transform(select(this.place), this.confined(how(zoomTransform(this.place))));
  }

  private confined({ x, y, k }: ZoomTransform): ZoomTransform {
    const [across, down] = [(k - 1) * this.size[0], (k - 1) * this.size[1]];
    return zoomIdentity
      .translate(clamp(x, -across, 0), clamp(y, -down, Math.min(down, HEADROOM)))
      .scale(k);
  }

  /** Round these squares and one more on each side, in pixels of the whole board. */
  private boxOf(nodes: readonly Node[]): [number, number, number, number] {
    const { margin } = frameOf(this.grid());
    const centres = nodes.map((node) => centre(this.grid(), node));
    const edge = (axis: 0 | 1, way: 1 | -1): number =>
      (way * (Math.max(...centres.map((point) => way * point[axis])) + 1.5) + margin) * this.square;
    return [edge(0, -1), edge(1, -1), edge(0, 1), edge(1, 1)];
  }

  private showing(view: ZoomTransform, nodes: readonly Node[]): ZoomTransform {
    const [[left, top, right, bottom], [width, height]] = [this.boxOf(nodes), this.size];
    const k = clamp(Math.min(width / (right - left), height / (bottom - top)), 1, view.k);
    return zoomIdentity
      .translate(
        clamp(view.x, -k * left, width - k * right),
        clamp(view.y, -k * top, height - k * bottom),
      )
      .scale(k);
  }

  /** In a gesture the board is only stretched, which is smooth. After it, it is laid out sharp. */
  private draw(view: HTMLElement, { x, y, k }: ZoomTransform, moving: boolean): void {
    const slides = !moving && k === this.laidOut && view.dataset.motion !== "gesture";
    if (!moving) this.laidOut = k;
    view.dataset.motion = moving ? "gesture" : slides ? "slide" : "";
    view.style.width = view.style.height = `${100 * this.laidOut}%`;
    view.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
    view.style.scale = String(k / this.laidOut);
    this.zoomed.value = k > 1;
  }
}
