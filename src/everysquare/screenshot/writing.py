"""Lifts what is written in a square off its ground, be that paper, a fill or a disc."""

from collections.abc import Iterator
from functools import cache
from math import hypot, sqrt
from typing import NamedTuple

from everysquare.core.grid import Square
from everysquare.screenshot.blots import Blot, Run, bounds, find_blots
from everysquare.screenshot.frame import Frame
from everysquare.screenshot.glyphs import Ink

#: The least difference in lightness between writing and its ground.
_FAINTEST_INK = 40
#: Bare writing stays within the first distance of its square's centre, and comes within the second.
_REACH, _CORE = 0.45, 0.25
_MOST_ROWS = 110
#: Blur can join writing to a ring or a line, from which a higher share of full ink parts it.
_SHARES = (0.25, 0.5, 0.7)


class Writing(NamedTuple):
    ink: Ink
    #: How far it stands out from its ground.
    strength: int


class _Patch(NamedTuple):
    """A square array of lightness, of which each row counts but for `margins[row]` at each end."""

    rows: list[bytes]
    margins: list[int]
    core: float
    #: A blot that is this wide and this tall is a ring round the writing.
    ring: float

    def off_centre(self, run: Run) -> float:
        row, start, stop = run
        middle = len(self.rows) // 2
        return hypot(row - middle, max(start - middle, middle - stop + 1, 0))

    def is_central(self, blot: Blot) -> bool:
        return any(self.off_centre(run) <= self.core for run in blot)

    def meets_edge(self, blot: Blot) -> bool:
        side, margins = len(self.rows), self.margins
        return any(
            row in (0, side - 1) or min(start, side - stop) <= margins[row]
            for row, start, stop in blot
        )

    def spills(self, blot: Blot) -> bool:
        top, bottom, left, right = bounds(blot)
        return min(bottom - top, right - left) > self.ring or self.meets_edge(blot)


def has_writing(frame: Frame, square: Square, reach: float) -> bool:
    return bool(_clearest(frame, square, reach))


def _clearest(frame: Frame, square: Square, reach: float) -> list[int | None]:
    """What to read a square by: lightness, or one channel for the likes of yellow on white."""

    def spread(channel: int | None) -> int:
        levels = b"".join(frame.levels(square, reach, 24, channel))
        return max(levels) - min(levels)

    # JPEG smears each channel, so lightness is much preferred.
    if (light := spread(None)) < _FAINTEST_INK / 4:
        return []
    if light < 1.5 * _FAINTEST_INK and spread(channel := max(range(3), key=spread)) > 120:
        return [channel]
    return [None] if light >= _FAINTEST_INK else []


def writing_on_disc(frame: Frame, square: Square, radius: float) -> Iterator[Writing]:
    for channel in _clearest(frame, square, radius / 2):
        rows = frame.levels(square, 0.88 * radius, _MOST_ROWS, channel)
        half = len(rows) // 2
        margins = [half - int(sqrt((half + 0.5) ** 2 - n**2)) for n in range(-half, half + 1)]
        yield from _writings(_Patch(rows, margins, 0.65 * half, len(rows)), has_line=False)


def bare_writing(frame: Frame, square: Square, has_line: bool) -> Iterator[Writing]:
    for channel in _clearest(frame, square, 0.2):
        rows = frame.levels(square, _REACH, _MOST_ROWS, channel)
        pitch = len(rows) / (2 * _REACH)
        yield from _writings(_Patch(rows, [0] * len(rows), _CORE * pitch, 0.62 * pitch), has_line)


@cache
def _beyond(ground: int, sign: int) -> bytes:
    return bytes(max(0, sign * (level - ground)) for level in range(256))


def _writings(patch: _Patch, has_line: bool) -> Iterator[Writing]:
    """What is darker than the ground, and what is lighter. Outlined digits have both."""
    counted = zip(patch.rows, patch.margins, strict=True)
    levels = sorted(b"".join(row[margin : len(row) - margin : 3] for row, margin in counted))
    ground = levels[len(levels) // 2]
    half, core = len(patch.rows) // 2, max(1, int(0.85 * patch.core))
    middle = slice(half - core, half + core + 1)
    both = [[row.translate(_beyond(ground, sign)) for row in patch.rows] for sign in (-1, 1)]
    strengths = [max(max(row[middle]) for row in rows[middle]) for rows in both]
    for rows, strength in zip(both, strengths, strict=True):
        if strength >= max(_FAINTEST_INK, max(strengths) / 4) and (
            runs := _written_runs(patch._replace(rows=rows), strength, has_line)
        ):
            yield Writing(_ink(rows, runs, strength), strength)


def _written_runs(patch: _Patch, strength: int, has_line: bool) -> list[Run]:
    """Without the gridlines, walls, rings and drawn lines round the writing."""
    spilt: list[Run] = []
    for share in _SHARES:
        blots = find_blots(patch.rows, int(share * strength), patch.margins)
        central = [blot for blot in blots if patch.is_central(blot)]
        if has_line:
            central = [blot for blot in central if not patch.meets_edge(blot)]
        if not central:
            break
        # A thin stroke may break, and leave a piece that is further out.
        pieces = [b for b in blots if not patch.is_central(b) and not patch.spills(b)]
        runs = [run for blot in central + (pieces if share == _SHARES[0] else []) for run in blot]
        if not any(map(patch.spills, central)):
            return runs
        spilt = spilt or runs
    return spilt


def _ink(rows: list[bytes], runs: list[Run], strength: int) -> Ink:
    top, bottom, left, right = bounds(runs)
    ink = [[0.0] * (right - left) for _ in range(top, bottom)]
    for row, start, stop in runs:
        shares = [min(1, (level / strength - 0.2) / 0.8) for level in rows[row][start:stop]]
        ink[row - top][start - left : stop - left] = shares
    return ink
