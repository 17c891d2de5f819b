"""How the pure tactics and the SAT ones share the time."""

from collections.abc import Callable
from importlib.util import find_spec

from everysquare.core.board import Board
from everysquare.core.results import Result
from everysquare.core.rules import PAIRS
from everysquare.solving.counting import count_with
from everysquare.solving.layout import Layout
from everysquare.solving.search import OnFirst, Search, Tactic
from everysquare.solving.solver import Schedule, solve_with

# python-sat has no wheel for Windows on Arm, where the pure tactics get all the time.
_HAS_SAT = find_spec("pysat") is not None


def solve(board: Board, timeout: float | None, on_first: OnFirst | None = None) -> Result:
    """Say whether `board` has no solution, one or several. After `timeout` it is `unknown`."""
    search = Search(Layout(board), 2, timeout=timeout)
    search.on_first = on_first
    if not _HAS_SAT:
        return solve_with(search, Search.share)
    return solve_with(search, _share, _sat_router(search))


def count(board: Board, timeout: float | None) -> int | None:
    """The number of solutions, or None if `timeout` seconds were not enough."""
    return count_with(board, timeout, solve)


def _share(search: Search, schedule: Schedule) -> None:
    def proving() -> bool:
        """Pure tactics are better at finding solutions, and SAT at proving there are no more."""
        return bool(search.solutions) and not search.slack

    # Loading python-sat and writing the clauses take longer than most boards need in all.
    nodes = len(search.layout.nodes)
    soon = search.layout.rules is PAIRS and nodes > 81
    if soon:
        taut, _ = schedule[0]
        search.run(taut, 300 if nodes <= 144 else 80)
    if not (soon and proving()):
        search.share(schedule, rounds=1 if nodes > 81 else 10)
    sat = _sat_tactics(search)
    while not search.over():
        search.run(sat, 30_000 if proving() else 3000)
        search.share(schedule, rounds=1)


def _sat_tactics(search: Search) -> Tactic:
    from everysquare.native import sat

    if search.layout.rules is PAIRS:
        yield from _until(lambda: bool(search.solutions), sat.taut_solutions(search))
    yield from _until(lambda: bool(search.slack), sat.taut_routings(search))
    yield from sat.exact(search)


def _sat_router(search: Search) -> Tactic:
    from everysquare.native import sat

    yield from sat.taut_routings(search)


def _until(pointless: Callable[[], bool], tactic: Tactic) -> Tactic:
    while not pointless() and (spent := next(tactic, None)) is not None:
        yield spent
    yield 1
