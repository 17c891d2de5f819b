"""Join the clues by short lines that may leave squares empty. It proves nothing if it fails.

Legs may share squares at first. Sharing gets dearer each round, and so does every square that has
been fought over, until one leg or the other gives way.
"""

from collections.abc import Generator
from heapq import heappop, heappush

from everysquare.core.rng import Rng
from everysquare.solving.layout import Layout, Lines

ROUNDS = 60


def route(layout: Layout, rng: Rng) -> Generator[int, None, Lines | None]:
    """Return a routing, or None on giving up. Yields the steps that it spends."""
    beside = [layout.beside(at) for at in range(layout.size)]
    legs = layout.legs()
    paths: list[list[int]] = [[] for _ in legs]
    price = [10 + rng.below(5) for _ in beside]
    users = [0] * layout.size
    for round_ in range(ROUNDS):
        for nth, leg in enumerate(legs):
            inner = paths[nth][1:-1]
            # Legs that are in nobody's way move now and then too, in case they hem others in.
            if round_ % 4 and all(users[at] == 1 for at in inner):
                continue
            for at in inner:
                users[at] -= 1
            paths[nth], visits = _cheapest(layout, beside, leg, price, users, 1 + round_ // 3)
            yield 1 + visits // 8
            if not paths[nth]:
                return None
            for at in paths[nth][1:-1]:
                users[at] += 1
        shared = [at for at, count in enumerate(users) if count > 1]
        if not shared:
            ahead = iter(paths)
            return [
                [first, *(at for _ in others for at in next(ahead)[1:])]
                for first, *others in layout.stops
            ]
        for at in shared:
            price[at] += 5 + rng.below(10)
    return None


def _cheapest(
    layout: Layout,
    beside: list[list[int]],
    leg: tuple[int, int],
    price: list[int],
    users: list[int],
    fine: int,
) -> tuple[list[int], int]:
    """The cheapest path for a leg, empty if there is none, and how many squares were visited."""
    start, goal = leg
    squares, clues = layout.shape.squares, layout.clues
    row, col = squares[start]
    towards_goal = {goal: goal}
    queue = [(0, 0, goal)]
    while queue:
        _, cost, at = heappop(queue)
        for near in beside[at]:
            if near == start:
                path = [start, at]
                while path[-1] != goal:
                    path.append(towards_goal[path[-1]])
                return path, len(towards_goal)
            if near not in towards_goal and near not in clues:
                towards_goal[near] = at
                paid = cost + price[near] * (1 + fine * users[near])
                # Warps and hexagons have shorter ways, so there this only steers the search.
                ahead = 10 * (abs(squares[near][0] - row) + abs(squares[near][1] - col))
                heappush(queue, (paid + ahead, paid, near))
    return [], len(towards_goal)
