"""Random paths. A *path* is one line through every square, as a list of indexes."""

from collections.abc import Iterable
from itertools import pairwise

from everysquare.core.grid import Link, neighbours
from everysquare.core.rng import Rng

Path = list[int]
#: For each index, the indexes that a line may step to from it.
Ways = list[list[int]]


def open_ways(width: int, height: int, walls: Iterable[Link] = ()) -> Ways:
    ways = [list(beside) for beside in neighbours(width, height)]
    for (row, col), (other_row, other_col) in walls:
        a, b = row * width + col, other_row * width + other_col
        ways[a].remove(b)
        ways[b].remove(a)
    return ways


def snake(width: int, height: int) -> Path:
    """Along the first row, back along the second, and so on."""
    return [
        row * width + (width - 1 - col if row % 2 else col)
        for row in range(height)
        for col in range(width)
    ]


def stir(path: Path, ways: Ways, moves: int, rng: Rng) -> None:
    """Make backbite moves: link an end to a square beside it, and open the loop that this makes.

    A move never adds a link through a wall, so a path that crosses walls works itself free.
    """
    for _ in range(moves):
        roll = rng.below(24)
        if roll % 2:
            path.reverse()
        beside = ways[path[0]]
        bitten = path.index(beside[roll // 2 % len(beside)])
        path[:bitten] = path[bitten - 1 :: -1]


def crosses_wall(path: Path, ways: Ways) -> bool:
    return any(b not in ways[a] for a, b in pairwise(path))
