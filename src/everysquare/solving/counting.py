"""The exact number of solutions, found without listing them."""

from collections.abc import Callable, Generator

from everysquare.core.board import Board
from everysquare.core.results import Result
from everysquare.core.symmetry import images, moved
from everysquare.solving.frontier import count_by_rows, suits_rows
from everysquare.solving.layout import Layout
from everysquare.solving.search import Search, Tactic
from everysquare.solving.solver import solve
from everysquare.solving.state import SearchState
from everysquare.solving.sweep import corners, diagonal_order, sweep

#: Bytes of states that a counting sweep may remember.
MEMORY = 600_000_000


def count(board: Board, *, timeout: float | None = None) -> int | None:
    """The number of solutions, or None if `timeout` seconds were not enough."""
    return count_with(board, timeout, lambda board, seconds: solve(board, timeout=seconds))


def count_with(
    board: Board, timeout: float | None, solver: Callable[[Board, float | None], Result]
) -> int | None:
    """Count, asking `solver` first, since it has quicker proofs of 0 and 1."""
    layout = Layout(_upright(board))
    search = Search(layout, 1, timeout=timeout)
    result = solver(board, None if timeout is None else timeout / 2)
    if result.status in ("none", "unique"):
        return len(result.solutions)

    totals: list[int] = []

    def report(counter: Generator[int, None, int | None]) -> Tactic:
        total = yield from counter
        if total is not None:
            totals.append(total)
            search.exhausted = True

    # Rows are far cheaper for each state, but on a board with many clues a sweep meets far fewer.
    counters = [(report(count_by_sweep(layout)), 1000 if len(layout.legs()) > 2 else 100)]
    if suits_rows(layout.shape):
        counters.append((report(count_by_rows(layout)), 1000))
    search.share(counters)
    return totals[0] if totals else None


def count_by_sweep(layout: Layout) -> Generator[int, None, int]:
    order = diagonal_order(layout.shape, corners(layout)[0])
    steps = sweep(SearchState(layout), order, MEMORY, merge=True)
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return int(stop.value)
        yield layout.step_cost


def _upright(board: Board) -> Board:
    """The board, turned if that shortens the rows, and so the frontier."""
    if board.width <= board.height:
        return board
    return moved(board, min(images(board.grid), key=lambda image: image.grid.width))
