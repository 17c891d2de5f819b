/** What a player is told of a shape on first meeting it. */
import { t } from "@lingui/core/macro";
import { useEffect, useMemo } from "preact/hooks";
import { listed } from "../language/lists";
import { type Grid, sizeLabel } from "../play/board";
import type { ShapeName } from "../play/facts";
import { isHexagonal } from "../play/grid";
import type { Session } from "../session/session";
import { changeSettings, settings } from "../store/settings";

/** The least obvious first. */
const LINES: Record<ShapeName, string> = {
  warps: t`Drag out by an arrow, then carry on from the far side.`,
  bridges: t`Go straight over each bridge, and straight under it too.`,
  hex: t`A hexagon has six sides to leave by.`,
  holes: t`Lines go round the holes.`,
};
const HEXAGON_KEYS = t`A hexagon has six sides to leave by. The keys Q, W, E and A, S, D lead through them.`;
/** More would not fit under the board of a phone. */
const MOST = 2;

const hasKeyboard = matchMedia("(hover: hover)");

function shapesOf(grid: Grid): ShapeName[] {
  const names = Object.keys(LINES) as ShapeName[];
  return names.filter((name) => (name === "hex" ? isHexagonal(grid) : grid[name]?.length));
}

const IN_SENTENCE: Record<ShapeName, string> = {
  warps: t`warps`,
  bridges: t`bridges`,
  hex: t`hexagons`,
  holes: t`holes`,
};

/** What a screen reader calls the board. */
export function boardLabel(gameName: string, grid: Grid): string {
  const [size, shapes] = [sizeLabel(grid), listed(shapesOf(grid).map((name) => IN_SENTENCE[name]))];
  return shapes ? t`${gameName} board, ${size}, with ${shapes}` : t`${gameName} board, ${size}`;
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
  return unmet
    .map((name) => (name === "hex" && hasKeyboard.matches ? HEXAGON_KEYS : LINES[name]))
    .join(" ");
}
