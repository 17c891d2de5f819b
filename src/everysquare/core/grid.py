"""The words that the whole engine uses.

A *board* is a grid of *squares*. A *link* joins two squares that share a side, and a *line* is a
chain of links. A *clue* is a number or a dot. A *wall* forbids one link.

Boards name a square by `(row, column)`, from 0. Searches use its *index*, `row * width + column`.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

Square = tuple[int, int]
Link = tuple[Square, Square]
Line = tuple[Square, ...]
Solution = tuple[Line, ...]


def link(a: Square, b: Square) -> Link:
    """Spell a link the one way that sets and ids expect: in reading order."""
    return (a, b) if a < b else (b, a)


def links_of(lines: Iterable[Sequence[Square]]) -> frozenset[Link]:
    return frozenset(link(a, b) for line in lines for a, b in pairwise(line))


def touching(a: Square, b: Square) -> bool:
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


def place(square: Square) -> str:
    """Name a square for people, who count from 1."""
    return f"row {square[0] + 1}, column {square[1] + 1}"


@lru_cache(maxsize=32)
def neighbours(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    """For each index, the indexes of the squares beside it, in rising order."""
    return tuple(
        tuple(
            r * width + c
            for r, c in ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))
            if 0 <= r < height and 0 <= c < width
        )
        for row in range(height)
        for col in range(width)
    )
