"""The dealer of Zip: a symmetric design of walls, a path through it, then symmetric numbers."""

from collections.abc import Iterator

from everysquare.core.board import Board
from everysquare.core.rng import Rng
from everysquare.deal import symmetry
from everysquare.deal.numbers import Numbering
from everysquare.deal.order import Order, graded
from everysquare.deal.paths import crosses_wall, open_ways, snake, stir
from everysquare.deal.walls import draw_walls


def designs(order: Order, rng: Rng) -> Iterator[Board | None]:
    width, height = order.width, order.height
    walled = rng.chance(62)
    path = snake(width, height)
    most = order.area // (5 if walled else 4) + 2
    while True:
        repeat = rng.choice([symmetry.HALF_TURN] * 3 + [symmetry.MIRROR])
        walls = draw_walls(width, height, repeat, rng) if walled else []
        ways = open_ways(width, height, walls)
        stir(path, ways, 15 * order.area, rng)
        if crosses_wall(path, ways):
            yield None
            continue
        numbering = Numbering(order, path, walls, symmetry.orbits(repeat, width, height), rng)
        if not numbering.make_unique(most):
            yield None
            continue
        while len(numbering.places()) < most and numbering.ease():
            pass
        yield graded(numbering.board(), order)
