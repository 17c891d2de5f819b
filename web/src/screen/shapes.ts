/** What a player is told of a shape on first meeting it. */
import { useEffect, useMemo } from "preact/hooks";
import type { Grid } from "../play/board";
import type { ShapeName } from "../play/facts";
import { isHexagonal } from "../play/grid";
import type { Session } from "../session/session";
import { changeSettings, settings } from "../store/settings";

/** The least obvious first. */
const LINES: Record<ShapeName, string> = {
  warps: "Drag out by an arrow, then carry on from the far side.",
  bridges: "Go straight over each bridge, and straight under it too.",
  hex: "A hexagon has six sides to leave by.",
  holes: "Lines go round the holes.",
};
const HEXAGON_KEYS = " The keys Q, W, E and A, S, D lead through them.";
/** More would not fit under the board of a phone. */
const MOST = 2;

const hasKeyboard = matchMedia("(hover: hover)");

export function shapesOf(grid: Grid): ShapeName[] {
  const names = Object.keys(LINES) as ShapeName[];
  return names.filter((name) => (name === "hex" ? isHexagonal(grid) : grid[name]?.length));
}

/** For a screen reader, to follow the board's name. */
export function shapesLabel(grid: Grid): string {
  const names = shapesOf(grid).map((name) => (name === "hex" ? "hexagons" : name));
  return names.length ? `, with ${names.join(" and ")}` : "";
}

/** One line about each of the board's shapes, until the player has solved a board with it. */
export function useShapeLine(session: Session): string {
  const unmet = useMemo(() => {
    const met = settings.peek().shapesMet ?? [];
    return shapesOf(session.board)
      .filter((name) => !met.includes(name))
      .slice(0, MOST);
  }, [session]);
  // The result takes this line's place, so it is on leaving that a solve is noticed.
  useEffect(
    () => () => {
      if (unmet.length && session.attempt.peek().solved)
        changeSettings({ shapesMet: [...(settings.peek().shapesMet ?? []), ...unmet] });
    },
    [session],
  );
  const keys = (name: ShapeName): string =>
    name === "hex" && hasKeyboard.matches ? HEXAGON_KEYS : "";
  return unmet.map((name) => LINES[name] + keys(name)).join(" ");
}
