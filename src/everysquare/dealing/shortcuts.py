"""Shortcuts: two or three neighbouring lines that could be joined on fewer of their own squares.

Lines can nearly always spread into the squares that a shortcut frees, which gives a second
solution. Looking for shortcuts finds most rivals of a large cover, far sooner than a search does,
but proves nothing.
"""

from collections.abc import Sequence
from itertools import combinations, permutations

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
            self._known[group] = any(map(self._frees_squares, permutations(group)))
        return self._known[group]

    def _frees_squares(self, lines: Sequence[Nodes]) -> bool:
        """Give each line in turn its shortest route, and see whether any squares are left over."""
        free = {node for line in lines for node in line[1:-1]}
        return all(self._take_route(line[0], line[-1], free) for line in lines) and bool(free)

    def _take_route(self, start: Node, goal: Node, free: set[Node]) -> bool:
        came_from, queue = {start: start}, [start]
        for node in queue:
            for near in self._neighbours[node]:
                if near == goal:
                    while node != start:
                        free.remove(node)
                        node = came_from[node]
                    return True
                if near in free and near not in came_from:
                    came_from[near] = node
                    queue.append(near)
        return False
