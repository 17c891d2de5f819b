"""Notices bridges and warps, without which a board would pass for a plain one."""

from collections.abc import Collection, Iterator
from itertools import product
from math import dist

from everysquare.core.grid import Square
from everysquare.screenshot.frame import CORNERS, DISTINCT, Frame, Offset, Step
from everysquare.screenshot.locate import FAINTEST, contrast, is_flush
from everysquare.screenshot.pixels import Colour
from everysquare.screenshot.sides import Sides, line_across, stroke_at

#: Points in one quarter of a square, clear of its walls; and those clear of a thin line too.
_QUARTER = [(a / 100, b / 100) for a in range(5, 36, 3) for b in range(5, 36, 3)]
_CORNER = [point for point in _QUARTER if min(point) > 0.24]
#: A rim this many times as heavy as a gridline is a wall, which a warp may thin to a gridline.
_WALLED_RIM = 3


def bridges(frame: Frame, known: Collection[Square], sides: Sides) -> list[Square]:
    """Lines cross on a bridge, and its mark is symmetric, as a pointer is not."""
    lines = {square: sides.lines.get(square, []) for square in frame.squares if square not in known}
    return [s for s, own in lines.items() if len(own) > 2 or _is_marked(frame, s, own)]


def _mirrored(frame: Frame, square: Square, point: Offset) -> list[Colour]:
    return frame.colours(square, [(down * point[0], right * point[1]) for down, right in CORNERS])


def _is_marked(frame: Frame, square: Square, lines: list[Colour]) -> bool:
    [centre] = frame.colours(square, [(0, 0)])
    # A bridge's rails may lie just where a square's tint is sampled.
    bare = not lines and dist(centre, frame.paper) < DISTINCT / 3
    background = centre if bare else frame.backgrounds[square]
    inner = _mirrored(frame, square, (0.21, 0.21))
    thick = [line for line in lines if sum(dist(c, line) < DISTINCT for c in inner) >= 2]
    known = (thick or [background]) if lines else [centre]

    def is_foreign(colour: Colour) -> bool:
        # The soft edge of a line lies between its colour and the background, and so is no detour.
        detours = (dist(colour, background) + dist(colour, c) - dist(background, c) for c in known)
        return min(detours) > 1.5 * DISTINCT

    quarter = _CORNER if lines else _QUARTER
    # Nearly every square is bare, which one quarter is enough to show.
    sampled = zip(quarter, frame.colours(square, quarter), strict=True)
    points = [point for point, colour in sampled if dist(colour, background) > DISTINCT / 2]
    return sum(all(map(is_foreign, _mirrored(frame, square, point))) for point in points) > 3


def warps(frame: Frame, holes: Collection[Square], sides: Sides) -> Iterator[Square]:
    """Squares where the rim is open at both ends of a row or column."""
    if frame.given:
        return
    for step, back in (((-1, 0), (1, 0)), ((0, -1), (0, 1))):
        gaps = _gaps(frame, sides, step), _gaps(frame, sides, back)
        for near, far, *open_at in zip(frame.rim(step), frame.rim(back), *gaps, strict=True):
            if all(open_at) and near not in holes and far not in holes:
                yield near


def _gaps(frame: Frame, sides: Sides, step: Step) -> list[bool]:
    """For each square along one edge, whether the rim is missing, thinner, or crossed by a line."""
    rim = frame.rim(step)
    if is_flush(frame, step):
        return [False] * len(rim)
    places = (-0.22, 0, 0.22)
    # The narrow look is for a dot so large that the wider one would end inside it.
    looks = list(product(places, (0.04, 0.12)))
    weights = [max(stroke_at(frame, square, step, at).weight for at in places) for square in rim]
    walled = max(weights) > _WALLED_RIM * sides.gridline

    def is_missing(square: Square) -> bool:
        outside = frame.across(square, step, 0, reach=0.12)[-1]
        strongest = max(contrast(frame, square, step, *look) for look in looks)
        return strongest < FAINTEST and dist(outside, frame.paper) < DISTINCT / 3

    return [
        is_missing(square)
        or (walled and weight < 0.4 * max(weights) and square not in (rim[0], rim[-1]))
        or line_across(frame, square, step) is not None
        for square, weight in zip(rim, weights, strict=True)
    ]
