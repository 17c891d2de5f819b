"""Finds a board that has a rim and a post at each crossing in place of gridlines."""

from collections import Counter
from collections.abc import Iterator
from itertools import product, repeat
from statistics import median_low

from everysquare.screenshot.blots import bounds, find_blots
from everysquare.screenshot.frame import Frame
from everysquare.screenshot.gridlines import Peak, Spacing, spacings
from everysquare.screenshot.locate import MAX_SIDE
from everysquare.screenshot.pixels import Colour, Pixels, median_colour

#: How far a post may reach from its crossing, in squares.
_POST = 0.27
_MOST_SAMPLES = 300_000
_NEGATIVE = bytes(range(255, -1, -1))


def frames_of_posts(pixels: Pixels) -> Iterator[Frame]:
    """With the posts painted out, so that the squares read as any others do."""
    posts = _dark_squares(pixels)
    if len(posts) < 4:
        return
    xs, ys = (
        [Peak(*peak) for peak in sorted(Counter(at).items())] for at in zip(*posts, strict=True)
    )
    for inner_columns in spacings(xs, most=1):
        for inner_rows in spacings(ys, most=1, pitch=inner_columns.pitch):
            columns, rows = (
                Spacing(s.at(-1), s.pitch, s.gaps + 2) for s in (inner_columns, inner_rows)
            )
            crossings = (columns.gaps - 1) * (rows.gaps - 1)
            if (
                0.8 * crossings <= len(posts) < 1.2 * crossings
                and max(columns.gaps, rows.gaps) <= MAX_SIDE
            ):
                middles = Frame(pixels, columns, rows)
                paper = median_colour(middles.colours(s, [(0, 0.3)])[0] for s in middles.squares)
                yield Frame(_painted_out(pixels, columns, rows, paper), columns, rows, given=True)


def _dark_squares(pixels: Pixels) -> list[tuple[float, float]]:
    """The centres of the solid, dark squares of the commonest size."""
    width, size = pixels.width, pixels.width * pixels.height
    stride = 1 + int((size / _MOST_SAMPLES) ** 0.5)
    dark = pixels.levels.translate(_NEGATIVE)
    rows = [dark[start : start + width : stride] for start in range(0, size, stride * width)]
    squares = []
    for blot in find_blots(rows, 128, repeat(0)):
        top, bottom, left, right = bounds(blot)
        side, area = bottom - top, sum(stop - start for _, start, stop in blot)
        if side > 3 and abs(right - left - side) <= 1 and area > 0.95 * side * (right - left):
            squares.append((side, (left + right - 1) / 2, (top + bottom - 1) / 2))
    usual = median_low([side for side, _, _ in squares] or [0])
    return [
        (x * stride + 0.5, y * stride + 0.5) for side, x, y in squares if abs(side - usual) <= 1
    ]


def _painted_out(pixels: Pixels, columns: Spacing, rows: Spacing, paper: Colour) -> Pixels:
    rgb = bytearray(pixels.rgb)
    for row, col in product(range(1, rows.gaps), range(1, columns.gaps)):
        left, right = _span(columns, col, pixels.width)
        for y in range(*_span(rows, row, pixels.height)):
            start = y * pixels.width
            rgb[3 * (start + left) : 3 * (start + right)] = bytes(paper) * (right - left)
    return Pixels(pixels.width, pixels.height, bytes(rgb))


def _span(spacing: Spacing, line: int, size: int) -> tuple[int, int]:
    return max(0, int(spacing.at(line - _POST)) - 1), min(size, int(spacing.at(line + _POST)) + 2)
