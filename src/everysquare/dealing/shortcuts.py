"""Shortcuts: two or three neighbouring lines that could be joined on fewer of their own squares.

Lines can nearly always spread into the squares that a shortcut frees, which gives a second
solution. Looking for shortcuts finds most rivals of a large cover, far sooner than a search does,
but proves nothing.
"""

from collections.abc import Sequence
from itertools import combinations

from everysquare.core.grid import Grid, Node

Nodes = tuple[Node, ...]


class Shortcuts:
    """Remembers each group of lines, since most stay as they were when a cover is nudged."""

    def __init__(self, grid: Grid) -> None:
        self._neighbours = grid.neighbours
        self._known: dict[frozenset[Nodes], bool] = {}

    def count(self, cover: Sequence[Sequence[Node]], together: int) -> int:
        """How many groups of that many neighbouring lines have a shortcut."""
        lines = [min(tuple(line), tuple(line[::-1])) for line in cover]
        which = {node: nth for nth, line in enumerate(lines) for node in line}
        groups = set()
        for nth, line in enumerate(lines):
            beside = {which[near] for node in line for near in self._neighbours[node]} - {nth}
            groups |= {frozenset((nth, *others)) for others in combinations(beside, together - 1)}
        return sum(self._has_one(frozenset(lines[nth] for nth in group)) for group in groups)

    def _has_one(self, group: frozenset[Nodes]) -> bool:
        if group not in self._known:
            free = {node for line in group for node in line[1:-1]}
            self._known[group] = self._frees_squares(group, free)
        return self._known[group]

    def _frees_squares(self, lines: frozenset[Nodes], free: set[Node]) -> bool:
        """Give the lines their shortest routes, in each order, and see if any squares are left."""
        if not lines:
            return bool(free)
        for line in lines:
            route = self._route(line[0], line[-1], free)
            if route is None:
                return False
            # If the others must work round this line as it was, they are a smaller group.
            as_it_was = len(lines) > 1 and route == set(line[1:-1])
            if not as_it_was and self._frees_squares(lines - {line}, free - route):
                return True
        return False

    def _route(self, start: Node, goal: Node, free: set[Node]) -> set[Node] | None:
        came_from, queue = {start: start}, [start]
        for node in queue:
            for near in self._neighbours[node]:
                if near == goal:
                    route = set()
                    while node != start:
                        route.add(node)
                        node = came_from[node]
                    return route
                if near in free and near not in came_from:
                    came_from[near] = node
                    queue.append(near)
        return None
