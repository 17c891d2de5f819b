"""What lies on the side between two squares: a wall along it, or a drawn line across it."""

from collections.abc import Collection
from math import dist
from statistics import fmean
from typing import NamedTuple

from everysquare.core.grid import Link, Square
from everysquare.screenshot.frame import DISTINCT, Frame, Step, beside, on_side
from everysquare.screenshot.pixels import Colour, median_colour

#: The least weight of a wall, and how many gridlines it must outweigh.
_LIGHTEST_WALL, _GRIDLINES_IN_A_WALL = 7, 2
#: A side lighter than this shows no gridline.
_FAINTEST = 0.1
#: A side within this factor of the weight that divides walls from gridlines is in doubt.
_MARGIN = 1.3


class Sides(NamedTuple):
    #: The weight of a gridline.
    gridline: float
    walls: list[Link]
    #: The walls, and any side that is only a little heavier than a gridline, as an outline is.
    heavy: list[Link]
    #: The links that drawn lines take, with their colours.
    drawn: dict[Link, Colour]
    #: The colours of those that leave each square.
    lines: dict[Square, list[Colour]]
    #: The sides that could be taken for either a wall or a gridline.
    unsure: list[Link]


class Stroke(NamedTuple):
    #: Its width times its contrast.
    weight: float
    #: In squares.
    width: float


def _backgrounds(frame: Frame, square: Square, step: Step) -> list[Colour]:
    return [frame.backgrounds[s] for s in (square, beside(square, step)) if frame.holds(s)]


def stroke_at(frame: Frame, square: Square, step: Step, along: float) -> Stroke:
    """The gridline or wall at one point of a side."""
    strip = frame.across(square, step, frame.on_dash(square, step, along), reach=0.19)
    around = {strip[0], strip[-1], *_backgrounds(frame, square, step)}
    contrast = [min(dist(colour, other) for other in around) for colour in strip]
    weight, peak = sum(contrast), max(1, *contrast)
    x, y = frame.point(square, on_side(step, along))
    middle = len(strip) // 2 + sum(step) * ((x if step[1] else y) % 1 - 0.5)
    off_centre = abs(sum(n * value for n, value in enumerate(contrast)) / (weight or 1) - middle)
    if off_centre > max(0.08 * frame.pitch if frame.given else 1.3, 0.45 * weight / peak):
        return Stroke(0, 0)  # It is beside the gridline, as a focus ring is.
    return Stroke(weight / frame.pitch, weight / peak / frame.pitch)


def line_across(frame: Frame, square: Square, step: Step) -> Colour | None:
    """The colour of the drawn line that leaves a square by this side, if one does."""
    return _band(frame, square, step, (-0.07, 0.07)) or _band(frame, square, step, (0,))


def _band(frame: Frame, square: Square, step: Step, places: tuple[float, ...]) -> Colour | None:
    strips = [frame.across(square, step, along, reach=0.12) for along in places]
    colours = [colour for strip in strips for colour in strip]
    line, backgrounds = median_colour(colours), _backgrounds(frame, square, step)
    if any(dist(line, background) < DISTINCT for background in backgrounds):
        return None
    # A line is narrower than the side, as the halo round a finger is not.
    ends = [frame.across(square, step, along, 0.12)[n] for along in (-0.4, 0.4) for n in (0, -1)]
    # A gridline may lie over a line, but two large dots have a gap between them.
    gap = median_colour(strip[len(strip) // 2] for strip in strips)
    if any(dist(line, other) < DISTINCT for other in ends) or any(
        dist(gap, background) < min(DISTINCT, dist(gap, line)) for background in backgrounds
    ):
        return None
    return line if fmean(dist(colour, line) < DISTINCT for colour in colours) > 0.55 else None


def read_sides(frame: Frame) -> Sides:
    steps = {
        (square, beside(square, step)): step
        for square in frame.squares
        for step in ((0, 1), (1, 0))
        if frame.holds(beside(square, step))
    }
    strokes = {
        side: [stroke_at(frame, side[0], step, along) for along in (-0.3, 0.3)]
        for side, step in steps.items()
    }
    seen = [min(ends) for ends in strokes.values() if min(ends).weight > _FAINTEST]
    gridline = _gridline_weight(seen)
    limit = max(_LIGHTEST_WALL, _GRIDLINES_IN_A_WALL * gridline)
    heavy = [side for side, ends in strokes.items() if min(ends).weight > 1.6 * gridline]
    walls = [side for side, ends in strokes.items() if min(ends).weight > limit]
    near = [
        side
        for side, ends in strokes.items()
        if min(ends).weight < limit * _MARGIN
        and (min(ends).weight > limit / _MARGIN or max(ends).weight > limit * _MARGIN**2)
    ]
    crossed = {side: line_across(frame, side[0], steps[side]) for side in steps.keys() - walls}
    drawn = {side: colour for side, colour in sorted(crossed.items()) if colour}
    lines: dict[Square, list[Colour]] = {}
    for link, colour in drawn.items():
        for square in link:
            lines.setdefault(square, []).append(colour)
    return Sides(gridline, walls, heavy, drawn, lines, near)


def _gridline_weight(strokes: Collection[Stroke]) -> float:
    """The weight of a strong gridline. Tints weaken some, and even a maze has open sides."""
    if not strokes:
        return 0
    narrow = sorted(stroke.width for stroke in strokes)[len(strokes) // 4]
    weights = sorted(stroke.weight for stroke in strokes if stroke.width <= 1.5 * narrow)
    return weights[len(weights) * 3 // 4]
