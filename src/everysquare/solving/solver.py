"""Which tactics a board gets, and in what order."""

from collections.abc import Callable, Iterable
from itertools import chain, cycle

from everysquare.core.board import Board
from everysquare.core.grid import Link, link
from everysquare.core.results import Result
from everysquare.core.rng import Rng
from everysquare.solving.impossible import imbalance, obstacle, why_none
from everysquare.solving.layout import Layout
from everysquare.solving.nearly_full import nearly_full
from everysquare.solving.results import Listing, verdict
from everysquare.solving.route import route
from everysquare.solving.search import OnFirst, Search, Tactic
from everysquare.solving.sweep import corners, sides
from everysquare.solving.tactics import exact, exact_unswept, guess, taut_routings, taut_solutions

#: Tactics, each with the steps that it gets at a turn. The taut ones come first.
Schedule = list[tuple[Tactic, int]]
#: Steps spent at most on a routing for a board that has no solution.
ROUTING_STEPS = 1_000_000


def solve(
    board: Board,
    *,
    steps: int | None = None,
    timeout: float | None = None,
    on_first: OnFirst | None = None,
) -> Result:
    """Say whether `board` has no solution, one or several. Past either bound it is `unknown`."""
    search = Search(Layout(board), 2, steps, timeout)
    search.on_first = on_first
    return solve_with(search, Search.share)


def find(
    board: Board, *, limit: int, steps: int | None = None, fixed: Iterable[Link] = ()
) -> Listing:
    """Up to `limit` solutions that hold every `fixed` link, the same ones on every platform."""
    search = Search(Layout(board), limit, steps)
    links = sorted({link(*pair) for pair in fixed})
    if links and not imbalance(search.layout):
        nodes = [search.layout.shape.link_nodes(a, b) for a, b in links]
        search.share([(exact(search, corner, nodes), 500) for corner in corners(search.layout)])
    else:
        _run_tactics(search, Search.share)
    return search.found()


def tautly_unique(board: Board, steps: int) -> bool:
    """Whether taut routings alone show one solution. It is the quickest proof, where it holds."""
    search = Search(Layout(board), 2, steps)
    search.run(taut_routings(search, sides(search.layout)[0]), steps)
    return search.exhausted and len(search.solutions) == 1


def solve_with(
    search: Search, run: Callable[[Search, Schedule], None], router: Tactic | None = None
) -> Result:
    """Solve, with `run` sharing out the steps if the first sweep does not soon finish.

    If there is no solution, `router` joins in the search for a routing once that proves hard.
    """
    _run_tactics(search, run)
    if search.solutions or not search.exhausted:
        return verdict(search.found())
    _seek_routing(search, router)
    reason = why_none(search.layout, search.routable)
    return Result("none", [], reason, search.spell(search.slack) if search.slack else None)


def _run_tactics(search: Search, run: Callable[[Search, Schedule], None]) -> None:
    layout = search.layout
    if imbalance(layout):
        search.exhausted = True
        return
    best, *others = corners(layout)
    first = exact(search, best)
    large = len(layout.nodes) > 81
    unswept = [] if layout.shape.planar else [(exact_unswept(search), 1000)]
    if layout.step_cost > 1:
        # Enough to cross the board once, which is all that a nearly empty one needs.
        search.run(first, layout.size * layout.step_cost)
    elif unswept:
        search.share(unswept, rounds=2)
    else:
        soon_taut = len(layout.nodes) > 64
        search.run(first, layout.rules.choose(numbers=1000, pairs=100 if soon_taut else 1000))
    if search.over():
        return
    if obstacle(layout):
        search.exhausted = True
        return
    taut = chain(taut_solutions(search, best), taut_routings(search, sides(layout)[0]))
    schedule = [
        (taut, layout.rules.choose(numbers=100, pairs=1500)),
        (guess(search), max(300, layout.size) if large else 50),
        (first, 300),
        *unswept,
        *[(exact(search, corner), 50) for corner in others],
    ]
    run(search, schedule)


def _seek_routing(search: Search, router: Tactic | None) -> None:
    """Find out whether a board with no solution can be joined up if squares may stay empty."""

    def guessing() -> Tactic:
        rng = Rng("routing")
        while not (routing := (yield from route(search.layout, rng))):
            yield 1
        search.add(routing)

    search.exhausted, search.steps = False, min(search.steps, ROUTING_STEPS)
    # On a large board one side is often a hundred times quicker, and it is seldom the same one.
    schedule = [(taut_routings(search, side), 1000) for side in sides(search.layout)]
    if search.layout.size > 100:
        schedule += [(nearly_full(search, corner), 3000) for corner in corners(search.layout)]
    schedule += [(guessing(), 500), *([(router, 8000)] if router else [])]
    for tactic, steps in cycle(schedule):
        if search.routable is not None or search.over():
            break
        search.run(tactic, steps)
