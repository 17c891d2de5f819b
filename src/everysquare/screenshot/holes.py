"""The squares of a board's rectangle that are no part of it."""

from collections.abc import Collection
from math import dist

from everysquare.core.grid import Square
from everysquare.screenshot.frame import STEPS, Frame, beside
from everysquare.screenshot.locate import FAINTEST, end_contrasts, is_flush
from everysquare.screenshot.sides import Sides

#: A square this far in colour from the paper is blocked out, and not just tinted.
_BLOCKED = 180


def outlined_holes(frame: Frame, used: Collection[Square], sides: Sides) -> set[Square]:
    """The squares that an outline cuts off from every clue and line."""
    shut = {*sides.heavy, *((b, a) for a, b in sides.heavy)}
    reached, edge = set(used), list(used)
    while edge:
        square = edge.pop()
        for other in (beside(square, step) for step in STEPS):
            if frame.holds(other) and other not in reached and (square, other) not in shut:
                reached.add(other)
                edge.append(other)
    return set(frame.squares) - reached


def seeming_holes(
    frame: Frame, known: Collection[Square], sides: Sides, bridges: Collection[Square]
) -> set[Square]:
    """Other squares that lack a side or are blocked out, which may only be covered."""
    if frame.given:
        return set()
    # A tint or a bridge can hide a gridline, and a crop the whole rim.
    tinted = {*sides.lines, *bridges}
    holes = {s for s, fill in frame.backgrounds.items() if dist(fill, frame.paper) > _BLOCKED}
    for step in STEPS:
        cropped = frame.rim(step) if is_flush(frame, step) else ()
        for square in frame.squares:
            excused = square in known or square in cropped or beside(square, step) in tinted
            if not excused and max(end_contrasts(frame, square, step)) < FAINTEST:
                holes.add(square)
    return holes.difference(known, tinted)
