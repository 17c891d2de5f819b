"""Finds the clues: whatever differs from an empty square, as a colour and what is written on it."""

from collections.abc import Iterable
from math import dist, inf
from statistics import median, median_high
from typing import NamedTuple

from everysquare.core.grid import Square
from everysquare.screenshot.frame import DISTINCT, Frame, ring
from everysquare.screenshot.glyphs import CLEAR, ILLEGIBLE, Glyph, read_glyph
from everysquare.screenshot.pixels import Colour, median_colour
from everysquare.screenshot.writing import Writing, bare_writing, has_writing, writing_on_disc

#: Inside the smallest disc, and mostly outside its writing.
_BODY = [point for radius in (0.15, 0.2, 0.25) for point in ring(radius, range(15, 360, 30))]
#: By their radius, in hundredths of a square.
_CIRCLES = {radius: ring(radius / 100, range(10, 360, 20)) for radius in range(8, 48, 2)}
#: Colours further apart than this do not belong to one pair.
UNLIKE = 90

#: The colours of the drawn lines that leave each square.
Lines = dict[Square, list[Colour]]


class Mark(NamedTuple):
    #: That of its disc, or else of its square.
    colour: Colour
    glyph: Glyph | None = None

    @property
    def cost(self) -> float:
        """How unlike any number or letter it is."""
        return self.glyph.cost if self.glyph else ILLEGIBLE


class _Disc(NamedTuple):
    colour: Colour
    radius: float
    #: Whether nothing, such as a pointer, breaks its edge.
    whole: bool


def find_marks(frame: Frame, lines: Lines) -> dict[Square, Mark]:
    """A board's clues share one look, so the most of them say whether to expect discs."""
    inked = [square for square in frame.squares if _is_inked(frame, square)]
    discs = {square: disc for square in inked if (disc := _disc(frame, square))}
    off_line = [square for square in inked if square not in lines]
    voters = off_line if len(off_line) > 2 else [s for s in inked if len(lines.get(s, ())) < 2]
    if 2 * sum(square in discs and discs[square].whole for square in voters) > len(voters):
        return _on_discs(frame, discs, lines)
    return _bare(frame, inked, discs, lines) or {
        s: Mark(frame.backgrounds[s]) for s in filled(frame)
    }


def filled(frame: Frame) -> list[Square]:
    """The squares that are wholly of a colour other than the paper's."""
    return [s for s, fill in frame.backgrounds.items() if dist(fill, frame.paper) > UNLIKE]


def _is_inked(frame: Frame, square: Square) -> bool:
    [centre] = frame.colours(square, [(0, 0)])
    return dist(centre, frame.backgrounds[square]) > DISTINCT or has_writing(frame, square, 0.2)


def _disc(frame: Frame, square: Square) -> _Disc | None:
    fill = frame.backgrounds[square]
    body = [colour for colour in frame.colours(square, _BODY) if dist(colour, fill) > DISTINCT]
    if len(body) < len(_BODY) / 4:
        return None
    commonest = max(([c for c in body if dist(c, seed) < DISTINCT] for seed in body[::2]), key=len)
    colour = median_colour(commonest)
    slack = max(DISTINCT, dist(colour, fill) / 4)

    def share(radius: int) -> float:
        circle = frame.colours(square, _CIRCLES[radius])
        return sum(dist(c, colour) < slack for c in circle) / len(circle)

    for radius in range(46, 15, -2):
        # The inner circle tells a disc from a ring.
        if share(radius) >= 0.7 and share(radius - 8) >= 0.4:
            whole = max(share(radius), share(radius - 2), share(radius - 4)) >= 0.9
            return _Disc(colour, radius / 100, whole)
    return None


def _mark(colour: Colour, writings: Iterable[Writing]) -> Mark:
    glyphs = (read_glyph(writing.ink) for writing in writings)
    return Mark(colour, min(glyphs, key=lambda glyph: glyph.cost, default=None))


def _on_discs(frame: Frame, discs: dict[Square, _Disc], lines: Lines) -> dict[Square, Mark]:
    def is_line(square: Square) -> bool:
        return any(dist(discs[square].colour, line) < UNLIKE for line in lines.get(square, ()))

    apart = [square for square in discs if not is_line(square)]
    ends = apart if len(apart) > 2 else [s for s in discs if len(lines.get(s, ())) < 2]
    radius = median_high(discs[square].radius for square in ends)
    sure = {disc.colour for disc in discs.values() if disc.whole}
    marks = {}
    for square, (colour, own_radius, whole) in discs.items():
        if own_radius >= 0.72 * radius:
            mark = _mark(colour, writing_on_disc(frame, square, radius))
            if whole or mark.glyph or any(dist(colour, other) < DISTINCT for other in sure):
                marks[square] = mark
    # A thick line passes for a disc. Its end does too, unless the other discs have writing.
    written = 2 * sum(marks[square].glyph is not None for square in marks.keys() & ends) > len(ends)
    # Where discs stand out from the line through them, a speck on its tip is no writing.
    legible = CLEAR if any(square in lines for square in apart) else inf

    def is_clue(square: Square, mark: Mark) -> bool:
        if square not in lines:
            return True
        if written:
            return not is_line(square) or (mark.glyph is not None and mark.cost < legible)
        return len(lines[square]) == 1 and is_line(square)

    return {square: mark for square, mark in marks.items() if is_clue(square, mark)}


def _bare(
    frame: Frame, inked: list[Square], discs: dict[Square, _Disc], lines: Lines
) -> dict[Square, Mark]:
    writings = {}
    for square in inked:
        if square in lines and (disc := discs.get(square)):
            found = list(writing_on_disc(frame, square, disc.radius))
        else:
            found = list(bare_writing(frame, square, square in lines))
        if found:
            writings[square] = found
    strengths = {s: max(writing.strength for writing in found) for s, found in writings.items()}
    # The edge of a shadow is much fainter than writing.
    least = 0.4 * median(strengths.values() or [0])
    return {
        square: _mark(frame.backgrounds[square], found)
        for square, found in writings.items()
        if strengths[square] >= least
    }
