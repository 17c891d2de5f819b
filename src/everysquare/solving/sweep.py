"""Depth-first search that sweeps across the board and remembers dead ends.

Taking the nodes in one fixed order keeps the undecided part compact, so that many branches meet
in the same state and only the first has to refute it.
"""

from collections.abc import Generator, Sequence
from functools import lru_cache
from typing import NamedTuple

from everysquare.core.grid import Grid, Node
from everysquare.solving.layout import Layout, Lines, Way
from everysquare.solving.state import Key, SearchState, Snapshot


class Corner(NamedTuple):
    bottom: bool
    right: bool


def corners(layout: Layout) -> list[Corner]:
    """The board's corners, those with most clues near them first: they make the best start."""
    last_row, last_col = layout.shape.height - 1, layout.shape.width - 1
    top_left = top_right = bottom_left = bottom_right = 0
    for at in layout.clues:
        row, col = layout.shape.squares[at]
        top_left += (last_row - row + last_col - col) ** 3
        top_right += (last_row - row + col) ** 3
        bottom_left += (row + last_col - col) ** 3
        bottom_right += (row + col) ** 3
    scores = (top_left, top_right, bottom_left, bottom_right)
    ranked = sorted(range(4), key=scores.__getitem__, reverse=True)
    return [Corner(nth >= 2, nth % 2 == 1) for nth in ranked]


@lru_cache(maxsize=64)
def diagonal_order(grid: Grid, corner: Corner) -> tuple[Node, ...]:
    def rank(at: Node) -> tuple[int, int]:
        row, col = grid.squares[at]
        row = grid.height - 1 - row if corner.bottom else row
        return row + (grid.width - 1 - col if corner.right else col), row

    return tuple(sorted(grid.nodes, key=rank))


@lru_cache(maxsize=64)
def row_order(grid: Grid, corner: Corner) -> tuple[Node, ...]:
    def rank(at: Node) -> tuple[int, int]:
        row, col = grid.squares[at]
        return -row if corner.bottom else row, -col if corner.right else col

    return tuple(sorted(grid.nodes, key=rank))


def sweep(
    state: SearchState, order: Sequence[Node], memory: int, *, merge: bool = False
) -> Generator[Lines | None, None, int]:
    """Find each way to finish `state`, remembering about `memory` bytes at most.

    Yields after every step: the lines if that step finished the state, or else None. Returns
    the number of finishes. With `merge`, those from a state met before are only counted.
    """
    layout = state.layout
    size = len(order)
    # The number of finishes from each state that has been searched to the end.
    known: dict[Key, int] = {}
    # Each link drawn on trial, with what is needed to block it instead.
    trials: list[tuple[Snapshot, int, Way, int]] = []
    # Each state on the way here, with how many finishes had been found on reaching it.
    path: list[tuple[Key, int]] = []
    rank = finishes = held = 0
    while True:
        if state.settle():
            codes = state.codes
            while rank < size and not codes[order[rank]]:
                rank += 1
            if rank == size:
                finishes += 1
                yield layout.trace(state.drawn)
            elif (key := state.key()) in known:
                finishes += known[key]
            else:
                path.append((key, finishes))
                way = state.ways[order[rank]][codes[order[rank]]][0]
                trials.append((state.save(), rank, way, len(path)))
                state.draw(order[rank], way)
                yield None
                continue
        if not trials:
            return finishes
        snapshot, rank, way, depth = trials.pop()
        while len(path) > depth:
            key, before = path.pop()
            if merge or before == finishes:
                known[key] = finishes - before
                held += 250 + layout.size + (8 if layout.size <= 256 else 32) * len(key)
        if held > memory:
            known.clear()
            held = 0
        state.restore(snapshot)
        state.block(order[rank], way)
        yield None
