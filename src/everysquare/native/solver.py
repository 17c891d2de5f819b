"""How the pure tactics and the SAT ones share the time."""

from collections.abc import Callable

from everysquare.core.board import Board
from everysquare.solve import Result
from everysquare.solve.counting import count_with
from everysquare.solve.hunt import Hunt, Tactic
from everysquare.solve.layout import Layout
from everysquare.solve.solver import Team, solve_with


def solve(board: Board, timeout: float | None) -> Result:
    """Say whether `board` has no solution, one or several. After `timeout` it is `unknown`."""
    return solve_with(Hunt(Layout(board), 2, timeout=timeout), _share)


def count(board: Board, timeout: float | None) -> int | None:
    """The number of solutions, or None if `timeout` seconds were not enough."""
    return count_with(board, timeout, solve)


def _share(hunt: Hunt, team: Team) -> None:
    # Loading python-sat and writing the clauses take longer than most boards need in all.
    hunt.share(team, rounds=1 if hunt.layout.size > 81 else 10)
    if hunt.over():
        return
    sat = _sat_tactics(hunt)
    while not hunt.over():
        # Pure tactics are the better at finding solutions, and SAT at proving there are no more.
        proving = hunt.solutions and not hunt.slack
        hunt.give(sat, 30_000 if proving else 3000)
        hunt.share(team, rounds=1)


def _sat_tactics(hunt: Hunt) -> Tactic:
    from everysquare.native import sat

    if hunt.layout.paired:
        yield from _until(lambda: bool(hunt.solutions), sat.taut_solutions(hunt))
    yield from _until(lambda: bool(hunt.slack), sat.taut_routings(hunt))
    yield from sat.exact(hunt)


def _until(pointless: Callable[[], bool], tactic: Tactic) -> Tactic:
    while not pointless() and (spent := next(tactic, None)) is not None:
        yield spent
    yield 1
