"""The best solver outside the browser."""

from everysquare.core.board import Board
from everysquare.solve import Result
from everysquare.solve import solve as solve_pure


def solve(board: Board, timeout: float | None) -> Result:
    return solve_pure(board, timeout=timeout)
