"""A board's squares and links, numbered once so that reasoning can use lists and bit masks.

A *mask* is a set of squares held in one int, with a bit for each index.
"""

from collections.abc import Iterator
from functools import lru_cache

from everysquare.core.grid import Link, Square, neighbours


class Layout:
    def __init__(self, width: int, height: int, walls: tuple[Link, ...]) -> None:
        self.width = width
        self.size = width * height
        walled = {(self.index(a), self.index(b)) for a, b in walls}
        #: Each link's two squares, in reading order. A wall leaves its link out.
        self.ends = [
            (a, b)
            for a, beside in enumerate(neighbours(width, height))
            for b in beside
            if a < b and (a, b) not in walled
        ]
        #: Each square's links, with the square that each leads to.
        self.exits: list[list[tuple[int, int]]] = [[] for _ in range(self.size)]
        #: The same by side, clockwise from the top, with -1 for a wall or the rim.
        self.sides = [[(-1, -1)] * 4 for _ in range(self.size)]
        #: The squares with a link to the right, and those with a link downwards.
        self.across = self.down = 0
        for link, (a, b) in enumerate(self.ends):
            self.exits[a].append((link, b))
            self.exits[b].append((link, a))
            side = 2 if b - a == width else 1
            self.sides[a][side], self.sides[b][(side + 2) % 4] = (link, b), (link, a)
            if b - a == width:
                self.down |= 1 << a
            else:
                self.across |= 1 << a
        #: The dark squares of a chessboard whose top left square is dark.
        self.dark = sum(1 << at for at in range(self.size) if sum(divmod(at, width)) % 2 == 0)

    def index(self, square: Square) -> int:
        return square[0] * self.width + square[1]

    def square(self, index: int) -> Square:
        return divmod(index, self.width)

    def spell(self, link: int) -> Link:
        a, b = self.ends[link]
        return self.square(a), self.square(b)

    def between(self, a: int, b: int) -> int:
        return next(link for link, other in self.exits[a] if other == b)


@lru_cache(maxsize=16)
def layout_of(width: int, height: int, walls: tuple[Link, ...]) -> Layout:
    return Layout(width, height, walls)


def members(mask: int) -> Iterator[int]:
    """The indexes in a mask, rising."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
