"""Depth-first search that sweeps across the board and remembers dead ends.

Taking the squares in one fixed order keeps the undecided part compact, so that many branches meet
in the same position and only the first has to refute it.
"""

from collections.abc import Generator
from functools import lru_cache
from typing import NamedTuple

from everysquare.solve.layout import Layout, Lines, Way
from everysquare.solve.position import Key, Position, Snapshot


class Corner(NamedTuple):
    bottom: bool
    right: bool


def corners(layout: Layout) -> list[Corner]:
    """The board's corners, those with most clues near them first: they make the best start."""
    last_row, last_col = layout.height - 1, layout.width - 1
    top_left = top_right = bottom_left = bottom_right = 0
    for at in layout.clues:
        row, col = divmod(at, layout.width)
        top_left += (last_row - row + last_col - col) ** 3
        top_right += (last_row - row + col) ** 3
        bottom_left += (row + last_col - col) ** 3
        bottom_right += (row + col) ** 3
    scores = (top_left, top_right, bottom_left, bottom_right)
    ranked = sorted(range(4), key=scores.__getitem__, reverse=True)
    return [Corner(nth >= 2, nth % 2 == 1) for nth in ranked]


@lru_cache(maxsize=64)
def diagonal_order(width: int, height: int, corner: Corner) -> tuple[int, ...]:
    def rank(at: int) -> tuple[int, int]:
        row, col = divmod(at, width)
        row = height - 1 - row if corner.bottom else row
        return row + (width - 1 - col if corner.right else col), row

    return tuple(sorted(range(width * height), key=rank))


def sweep(
    position: Position, corner: Corner, memory: int, *, merge: bool = False
) -> Generator[Lines | None, None, int]:
    """Find each way to finish `position`, remembering about `memory` bytes at most.

    Yields after every step: the lines if that step finished the position, or else None. Returns
    the number of finishes. With `merge`, those from a position met before are only counted.
    """
    layout = position.layout
    order = diagonal_order(layout.width, layout.height, corner)
    size = layout.size
    # The number of finishes from each position that has been searched to the end.
    known: dict[Key, int] = {}
    # Each link taken on trial, with what is needed to block it instead.
    trials: list[tuple[Snapshot, int, Way, int]] = []
    # Each position on the way here, with how many finishes had been found on reaching it.
    path: list[tuple[Key, int]] = []
    rank = finishes = held = 0
    while True:
        if position.settle():
            state = position.state
            while rank < size and not state[order[rank]]:
                rank += 1
            if rank == size:
                finishes += 1
                yield layout.trace(position.taken)
            elif (key := position.key()) in known:
                finishes += known[key]
            else:
                path.append((key, finishes))
                way = position.ways[state[order[rank]]][0]
                trials.append((position.save(), rank, way, len(path)))
                position.take(order[rank], way)
                yield None
                continue
        if not trials:
            return finishes
        snapshot, rank, way, depth = trials.pop()
        while len(path) > depth:
            key, before = path.pop()
            if merge or before == finishes:
                known[key] = finishes - before
                held += 250 + size + (8 if size <= 256 else 32) * len(key)
        if held > memory:
            known.clear()
            held = 0
        position.restore(snapshot)
        position.block(order[rank], way)
        yield None
