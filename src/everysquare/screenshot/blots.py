"""Gathers the pixels of ink that touch each other."""

import re
from collections.abc import Iterable
from functools import cache

#: A row, and the first and one past the last of its columns that are inked.
Run = tuple[int, int, int]
Blot = list[Run]


@cache
def _inked(least: int) -> re.Pattern[bytes]:
    return re.compile(rb"[\x%02x-\xff]+" % least)


def find_blots(rows: list[bytes], least: int, margins: Iterable[int]) -> list[Blot]:
    """The blots whose levels are `least` or more, leaving out a margin at each end of each row."""
    runs = [
        (index, *match.span())
        for index, (row, margin) in enumerate(zip(rows, margins, strict=False))
        for match in _inked(least).finditer(row, margin, len(row) - margin)
    ]
    parents = list(range(len(runs)))

    def root(n: int) -> int:
        while parents[n] != n:
            parents[n] = parents[parents[n]]
            n = parents[n]
        return n

    first = 0
    for n, (row, start, stop) in enumerate(runs):
        while (runs[first][0], runs[first][2]) < (row - 1, start):
            first += 1
        above = first
        while runs[above][:2] <= (row - 1, stop):
            parents[root(n)] = root(above)
            above += 1
    blots: dict[int, Blot] = {}
    for n, run in enumerate(runs):
        blots.setdefault(root(n), []).append(run)
    return list(blots.values())


def bounds(blot: Blot) -> tuple[int, int, int, int]:
    """Its top row and one past its bottom, then its left column and one past its right."""
    rows, starts, stops = zip(*blot, strict=True)
    return min(rows), max(rows) + 1, min(starts), max(stops)
