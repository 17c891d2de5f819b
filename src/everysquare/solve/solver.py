"""Which tactics a board gets, and in what order."""

from collections.abc import Callable, Iterable
from itertools import chain

from everysquare.core.board import Board
from everysquare.core.grid import Link, link
from everysquare.solve.hunt import Hunt, Tactic
from everysquare.solve.layout import Layout
from everysquare.solve.reasons import after_search, imbalance, obstacle
from everysquare.solve.results import Found, Result, verdict
from everysquare.solve.sweep import corners
from everysquare.solve.tactics import exact, guess, taut_routings, taut_solutions

#: Tactics, each with the steps that it gets at a turn.
Team = list[tuple[Tactic, int]]
#: Steps spent on finding out why a board has no solution.
REASON_STEPS = 3000


def solve(board: Board, *, steps: int | None = None, timeout: float | None = None) -> Result:
    """Say whether `board` has no solution, one or several. Past either bound it is `unknown`."""
    return solve_with(Hunt(Layout(board), 2, steps, timeout), Hunt.share)


def find(
    board: Board, *, limit: int, steps: int | None = None, fixed: Iterable[Link] = ()
) -> Found:
    """Up to `limit` solutions that hold every `fixed` link, the same ones on every platform."""
    hunt = Hunt(Layout(board), limit, steps)
    width = board.width
    links = sorted({link(*pair) for pair in fixed})
    if links and not imbalance(hunt.layout):
        indexes = [(a[0] * width + a[1], b[0] * width + b[1]) for a, b in links]
        hunt.share([(exact(hunt, corner, indexes), 500) for corner in corners(hunt.layout)])
    else:
        _search(hunt, Hunt.share)
    return hunt.found()


def solve_with(hunt: Hunt, run: Callable[[Hunt, Team], None]) -> Result:
    """Solve, with `run` sharing out the steps if the first sweep does not soon finish."""
    _search(hunt, run)
    if hunt.solutions or not hunt.exhausted:
        return verdict(hunt.found())
    return Result("none", [], obstacle(hunt.layout) or _why_none(hunt))


def _search(hunt: Hunt, run: Callable[[Hunt, Team], None]) -> None:
    layout = hunt.layout
    if imbalance(layout):
        hunt.exhausted = True
        return
    best, *others = corners(layout)
    first = exact(hunt, best)
    large = layout.size > 81
    if layout.step_cost > 1:
        # Enough to cross the board once, which is all that a nearly empty one needs.
        hunt.give(first, layout.size * layout.step_cost)
    else:
        hunt.give(first, 150 if layout.paired and large else 1000)
    if hunt.over():
        return
    if obstacle(layout):
        hunt.exhausted = True
        return
    taut = chain(taut_solutions(hunt, best), taut_routings(hunt, best))
    team = [
        (taut, 1500 if layout.paired else 100),
        (guess(hunt), max(300, layout.size) if large else 50),
        (first, 300),
        *[(exact(hunt, corner), 50) for corner in others],
    ]
    run(hunt, team)


def _why_none(hunt: Hunt) -> str | None:
    if hunt.routable is None:
        hunt.exhausted = False
        hunt.give(taut_routings(hunt, corners(hunt.layout)[0]), REASON_STEPS)
    return after_search(hunt.layout, hunt.routable)
