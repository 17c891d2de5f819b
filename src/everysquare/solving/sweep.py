"""Depth-first search that sweeps across the board and remembers dead ends.

Taking the nodes in one fixed order keeps the undecided part compact, so that many branches meet
in the same state and only the first has to refute it.
"""

from collections.abc import Collection, Generator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from everysquare.core.grid import Grid, Node
from everysquare.solving.layout import Layout, Lines, Way
from everysquare.solving.state import Key, SearchState, Snapshot


class Corner(NamedTuple):
    bottom: bool
    right: bool
    #: Whether a sweep by rows takes the columns for its rows.
    sideways: bool = False

    @property
    def onwards(self) -> tuple[int, int]:
        """Where a sweep by rows heads, as x and y."""
        if self.sideways:
            return -1 if self.right else 1, 0
        return 0, -1 if self.bottom else 1


#: The starts of sweeps by rows from the top, the bottom, the left and the right.
SIDES = (
    Corner(bottom=False, right=False),
    Corner(bottom=True, right=False),
    Corner(bottom=False, right=False, sideways=True),
    Corner(bottom=False, right=True, sideways=True),
)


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


def sides(layout: Layout) -> list[Corner]:
    """The starts of sweeps by rows, one for each side, the most crowded first."""
    if not layout.shape.has_blocks:
        return corners(layout)
    return sorted(SIDES, key=lambda start: -crowding(layout.shape, layout.clues, start))


def crowding(grid: Grid, clues: Collection[Node], start: Corner) -> float:
    """How thickly the clues lie where a sweep by rows starts, as a multiple of the average.

    Clues there close off routes before they multiply, so this foretells how long the sweep takes.
    """
    weights = _weights(grid, start)
    even = sum(weights) * len(clues) / len(grid.nodes)
    # Holes can fill every row that counts.
    return sum(weights[at] for at in clues) / even if even else 0


@lru_cache(maxsize=64)
def _weights(grid: Grid, start: Corner) -> list[int]:
    """Fitted to 15×15 covers: the first two fifths of the rows count fully, and the rim more."""
    rows, cols = (grid.width, grid.height) if start.sideways else (grid.height, grid.width)
    weights = [0] * grid.size
    for at in grid.nodes:
        row, col = _seen_from(grid, start, at)
        nearness = max(0, min(4 * rows, 9 * rows - 15 * row))
        weights[at] = nearness * (8 if row == 0 or col in (0, cols - 1) else 5)
    return weights


def _seen_from(grid: Grid, corner: Corner, at: Node) -> tuple[int, int]:
    """A node's row and column, counted from that corner."""
    row, col = grid.squares[at]
    row = grid.height - 1 - row if corner.bottom else row
    col = grid.width - 1 - col if corner.right else col
    return (col, row) if corner.sideways else (row, col)


@lru_cache(maxsize=64)
def diagonal_order(grid: Grid, corner: Corner) -> tuple[Node, ...]:
    def rank(at: Node) -> tuple[int, int]:
        row, col = _seen_from(grid, corner, at)
        return row + col, row

    return tuple(sorted(grid.nodes, key=rank))


@lru_cache(maxsize=64)
def row_order(grid: Grid, corner: Corner) -> tuple[Node, ...]:
    return tuple(sorted(grid.nodes, key=partial(_seen_from, grid, corner)))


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
