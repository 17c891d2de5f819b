"""The tactics of the pure solver."""

from collections.abc import Iterable

from everysquare.core.rng import Rng
from everysquare.solve.hunt import Hunt, Tactic
from everysquare.solve.position import Position
from everysquare.solve.rework import bands, fill, rework
from everysquare.solve.route import route
from everysquare.solve.sweep import Corner, sweep
from everysquare.solve.taut import TautPosition


def exact(hunt: Hunt, corner: Corner, fixed: Iterable[tuple[int, int]] = ()) -> Tactic:
    """List every solution. Given time, this settles any board."""
    position = Position(hunt.layout)
    if position.fix(fixed):
        for lines in sweep(position, corner, hunt.memory):
            if lines:
                hunt.add(lines)
            yield hunt.layout.step_cost
    hunt.exhausted = True


def taut_solutions(hunt: Hunt, corner: Corner) -> Tactic:
    """List the solutions without U-turns, which is what setters mostly intend."""
    for lines in sweep(TautPosition(hunt.layout, full=True), corner, hunt.memory):
        if lines:
            hunt.add(lines)
        yield hunt.layout.step_cost


def taut_routings(hunt: Hunt, corner: Corner) -> Tactic:
    """Settle the board by listing its taut routings, unless one leaves squares empty."""
    position = TautPosition(hunt.layout, full=False, upwards=corner.bottom)
    for lines in sweep(position, corner, hunt.memory):
        if lines:
            hunt.add(lines)
        if hunt.slack:
            return
        yield hunt.layout.step_cost
    hunt.taut_listed()


def guess(hunt: Hunt) -> Tactic:
    """Build solutions of a loosely clued board, where sweeps get lost. Proves nothing."""
    layout, rng = hunt.layout, Rng("guess")
    varied = 0
    while True:
        if varied < len(hunt.solutions):
            known = hunt.solutions[varied]
            varied += 1
            for band in bands(layout):
                if other := (yield from rework(layout, known, band)):
                    hunt.add(other)
                    yield 1
        routing = (yield from route(layout, rng)) or hunt.slack
        if routing:
            hunt.add(routing)
            yield 1
            if solution := (yield from fill(layout, routing, rng)):
                hunt.add(solution)
        yield 1
