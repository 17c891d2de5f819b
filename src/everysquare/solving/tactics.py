"""The tactics of the pure solver."""

from collections.abc import Iterable

from everysquare.core.rng import Rng
from everysquare.solving.fail_first import fail_first
from everysquare.solving.rework import bands, fill, rework
from everysquare.solving.route import route
from everysquare.solving.search import Search, Tactic
from everysquare.solving.state import SearchState
from everysquare.solving.sweep import Corner, diagonal_order, row_order, sweep
from everysquare.solving.taut import TautState


def exact(search: Search, corner: Corner, fixed: Iterable[tuple[int, int]] = ()) -> Tactic:
    """List every solution. Given time, this settles any board."""
    state = SearchState(search.layout)
    if state.fix(fixed):
        for lines in sweep(state, diagonal_order(search.layout.shape, corner), search.memory):
            if lines:
                search.add(lines)
            yield search.layout.step_cost
    search.exhausted = True


def exact_unswept(search: Search) -> Tactic:
    """List every solution of a board that is not planar, where sweeps do badly."""
    # Each step looks over all the nodes.
    cost = 1 + search.layout.size // 120
    for lines in fail_first(SearchState(search.layout)):
        if lines:
            search.add(lines)
        yield cost
    search.exhausted = True


def taut_solutions(search: Search, corner: Corner) -> Tactic:
    """List the solutions without U-turns, which is what setters mostly intend."""
    state = TautState(search.layout, full=True)
    for lines in sweep(state, diagonal_order(search.layout.shape, corner), search.memory):
        if lines:
            search.add(lines)
        yield search.layout.step_cost


def taut_routings(search: Search, corner: Corner) -> Tactic:
    """Settle the board by listing its taut routings, unless one leaves squares empty."""
    state = TautState(search.layout, full=False, down=corner.onwards)
    # Measured: rows need about half the steps of diagonals, but among hexagons several times more.
    order = row_order if search.layout.shape.has_blocks else diagonal_order
    for lines in sweep(state, order(search.layout.shape, corner), search.memory):
        if lines:
            search.add(lines)
        if search.slack:
            return
        yield search.layout.step_cost
    search.taut_listed()


def guess(search: Search) -> Tactic:
    """Build solutions of a loosely clued board, where sweeps get lost. Proves nothing."""
    layout, rng = search.layout, Rng("guess")
    varied = 0
    while True:
        if varied < len(search.solutions):
            known = search.solutions[varied]
            varied += 1
            for band in bands(layout):
                if other := (yield from rework(layout, known, band)):
                    search.add(other)
                    yield 1
        routing = (yield from route(layout, rng)) or search.slack
        if routing:
            search.add(routing)
            yield 1
            if solution := (yield from fill(layout, routing, rng)):
                search.add(solution)
        yield 1
