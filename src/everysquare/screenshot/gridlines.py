"""Finds thin, straight lines in a picture, and those among them that are evenly spaced.

The whole picture is one big integer with a byte for each pixel, so that a shift or a subtraction
acts on every pixel at once. A loop over them would take half a minute in the page.
"""

from bisect import bisect_left
from statistics import fmean, linear_regression
from typing import Literal, NamedTuple

from everysquare.screenshot.pixels import Pixels

#: The smallest square that can be read, in pixels.
MIN_PITCH = 12
#: How far a gridline and a wall must stand out from both their sides, in levels divided by three.
_GRIDLINE, _WALL = 2, 40
# Levels stop short of 128 by the contrast, so that no subtraction borrows from the next pixel.
_THIRDS = bytes(level // 3 for level in range(256))
_MARKED = 0x80
_MOST_PEAKS = 64
#: Walls or drawn lines may hide this many gridlines in a row.
_MOST_MISSED = 2

#: How squares are parted, commonest first. Gaps between tiles are as wide as walls, but faint.
Parting = Literal["solid", "dashed", "gaps"]
PARTINGS: tuple[Parting, ...] = ("solid", "dashed", "gaps")


class Peak(NamedTuple):
    place: float
    length: int


class Spacing(NamedTuple):
    """Parallel lines at `first + pitch * n`, for n from 0 to `gaps`."""

    first: float
    pitch: float
    gaps: int

    def at(self, n: float) -> float:
        return self.first + self.pitch * n


class ThinLines:
    """The pixels that lie on a line which is lighter or darker than both its sides."""

    def __init__(self, pixels: Pixels, parting: Parting) -> None:
        self.dashed, self._gaps = parting == "dashed", parting == "gaps"
        self._width, self._height = pixels.width, pixels.height
        green = pixels.rgb[1::3].translate(_THIRDS)
        self._levels = int.from_bytes(green, "little")
        self._ones = int.from_bytes(b"\1" * len(green), "little")
        self._upright = self._marked(across=1, along=self._width)
        self._level = self._marked(across=self._width, along=1)

    def _marked(self, across: int, along: int) -> bytes:
        reach = max(2, round(min(self._width, self._height) / 300))
        narrow = 0 if self._gaps else self._runs(across * reach, along, _GRIDLINE)
        wide = self._runs(across * (reach + 5), along, _GRIDLINE if self._gaps else _WALL)
        return (narrow | wide).to_bytes(self._width * self._height, "little")

    def _runs(self, across: int, along: int, contrast: int) -> int:
        top, margin = self._ones * _MARKED, self._ones * contrast
        here, shift = self._levels, 8 * across
        lighter = darker = top
        for beside in (here >> shift, here << shift):
            lighter &= (here | top) - beside - margin
            darker &= (beside | top) - here - margin
        if self.dashed:
            return self._dashes(lighter, along) | self._dashes(darker, along)
        # Text and noise drop out, since only runs of MIN_PITCH pixels stay.
        for length in (1, 2, 4, MIN_PITCH - 8):
            lighter &= lighter >> 8 * along * length
            darker &= darker >> 8 * along * length
        return lighter | darker

    def _dashes(self, marked: int, along: int) -> int:
        """With gaps of up to 7 pixels closed, or 15 in a large picture. Only long runs stay."""
        closed = (1, 2, 4, 8) if min(self._width, self._height) > 600 else (1, 2, 4)
        for length in closed:
            marked |= marked >> 8 * along * length
        for length in (*closed, 2 * closed[-1], 2 * closed[-1]):
            marked &= marked >> 8 * along * length
        return marked

    def upright(self) -> list[Peak]:
        width = self._width
        return _peaks([self._upright[x::width].count(_MARKED) for x in range(width)])

    def level(self, left: float, right: float) -> list[Peak]:
        """The level lines, counting only what lies between two columns of pixels."""
        start, stop = max(0, int(left)), min(self._width, int(right))
        rows = range(0, self._width * self._height, self._width)
        return _peaks([self._level.count(_MARKED, row + start, row + stop) for row in rows])


def _peaks(counts: list[int]) -> list[Peak]:
    """The longest lines, in order of place."""
    peaks, stop = [], 0
    for place, count in enumerate(counts):
        if place < stop or count < MIN_PITCH // 2 or count < max(counts[place : place + 4]):
            continue
        start, floor, stop = place, stop, place + 1
        while start > max(floor, place - 8) and 2 * counts[start - 1] > count:
            start -= 1
        while stop < min(len(counts), place + 9) and 2 * counts[stop] > count:
            stop += 1
        if count >= max(counts[max(0, start - 2) : stop]):
            peaks.append(Peak(fmean(range(start, stop), counts[start:stop]) + 0.5, count))
    return sorted(sorted(peaks, key=lambda peak: -peak.length)[:_MOST_PEAKS])


def spacings(peaks: list[Peak], most: int, pitch: float | None = None) -> list[Spacing]:
    """The likeliest runs of evenly spaced lines, best first, and near `pitch` if it is given."""
    found: list[tuple[float, Spacing]] = []
    for index, first in enumerate(peaks):
        gaps = [later.place - first.place for later in peaks[index + 1 :]]
        if pitch:
            gaps = [pitch, *(gap for gap in gaps if abs(gap - pitch) <= 1 + 0.02 * pitch)]
        found += filter(None, (_run(peaks, first, gap) for gap in gaps if gap >= MIN_PITCH))
    best: list[Spacing] = []
    for _, spacing in sorted(found, reverse=True):
        if len(best) < most and not any(_repeats(spacing, other) for other in best):
            best.append(spacing)
    return best


def _run(peaks: list[Peak], first: Peak, pitch: float) -> tuple[float, Spacing] | None:
    """The lines that follow `first` at about this pitch, and a score: higher if many and even."""
    lines = {0: first}
    last, n = 0, 1
    while n - last <= _MOST_MISSED + 1:
        expected, slack = first.place + n * pitch, 1.5 + 0.01 * pitch
        index = bisect_left(peaks, (expected - slack,))
        if index < len(peaks) and peaks[index].place <= expected + slack:
            lines[n], last = peaks[index], n
            pitch = (peaks[index].place - first.place) / n
        n += 1
    if not last:
        return None
    pitch, start = linear_regression(list(lines), [line.place for line in lines.values()])
    spacing, slack = Spacing(start, pitch, last), 0.8 + 0.004 * pitch
    score = sum(
        line.length**0.5 / (1 + ((line.place - spacing.at(n)) / slack) ** 2)
        for n, line in lines.items()
    )
    return score * len(lines) / (last + 1), spacing


def _repeats(one: Spacing, other: Spacing) -> bool:
    """Whether `one` is only a part of `other`."""
    steps = (one.first - other.first) / other.pitch
    return (
        abs(one.pitch / other.pitch - 1) < 0.015
        and abs(steps - round(steps)) < 0.05
        and 0 <= round(steps) <= other.gaps
    )
