"""Choosing which squares of a path carry numbers, for Zip and Waypoints."""

from bisect import bisect
from collections.abc import Sequence

from everysquare.core.board import Board, Clue
from everysquare.core.grid import Link
from everysquare.core.rng import Rng
from everysquare.deal.order import SEARCH_STEPS, Order
from everysquare.deal.paths import Path, open_ways
from everysquare.deal.rivals import Rivals, near_rivals
from everysquare.reason import open_links
from everysquare.solve import find

#: Places along the path that are numbered together or not at all, to keep a symmetry.
Group = tuple[int, ...]

_SWAPS = 12
_SEARCHES = 12
_RIVALS_A_SEARCH = 8


class Numbering:
    """The numbered squares of one path, as they are added and moved."""

    def __init__(
        self,
        order: Order,
        path: Path,
        walls: Sequence[Link],
        orbits: Sequence[tuple[int, ...]],
        rng: Rng,
    ) -> None:
        self._order, self._walls, self._rng = order, tuple(walls), rng
        self._line = order.line(path)
        self._rivals = Rivals(path)
        for rival in near_rivals(path, open_ways(order.width, order.height, walls)):
            self._rivals.add(rival)
        place = self._rivals.place
        self._group_at = [tuple(sorted(place[index] for index in orbits[at])) for at in path]
        self._ends = {*self._group_at[0], *self._group_at[-1]}
        self._free = [g for g in dict.fromkeys(self._group_at) if g[0] not in self._ends]
        self._chosen: list[Group] = []

    def places(self, without: Group = ()) -> list[int]:
        chosen = (place for group in self._chosen if group != without for place in group)
        return sorted([*self._ends, *chosen])

    def board(self) -> Board:
        order, line = self._order, self._line
        clues = tuple(Clue(line[place], value) for value, place in enumerate(self.places(), 1))
        return Board(order.game, order.width, order.height, clues, self._walls, solution=(line,))

    def make_unique(self, most: int) -> bool:
        """Try to rule out every rival with at most that many numbers, and prove it."""
        width = self._order.width
        for _ in range(_SEARCHES):
            if not self._rule_out_known(most):
                return False
            found = find(self.board(), limit=_RIVALS_A_SEARCH, steps=SEARCH_STEPS)
            if len(found.solutions) == 1 and found.exhausted:
                return True
            others = [line for (line,) in found.solutions if line != self._line]
            if not others:
                return False
            for line in others:
                self._rivals.add([row * width + col for row, col in line])
        return False

    def ease(self) -> bool:
        """Add numbers where the reasoner sticks, if it does. They cannot let a rival back in."""
        stuck = open_links(self.board(), self._order.grades[-1])
        if not stuck:
            return False
        squares = {square for link in stuck for square in link}
        near = [g for g in self._free if any(self._line[place] in squares for place in g)]
        return self.spread(near)

    def spread(self, groups: Sequence[Group] = ()) -> bool:
        """Number the group, of these or of all, that is farthest along the path from a number."""
        groups = list(groups or self._free)
        if not groups:
            return False
        places = self.places()
        self._rng.shuffle(groups)
        self._choose(max(groups, key=lambda group: sum(_gap(places, place) for place in group)))
        return True

    def _rule_out_known(self, most: int) -> bool:
        """Add the group that rules out most rivals; once full, drop the one least missed."""
        rivals, dropped = self._rivals, ()
        swaps = 0
        while rivals.left(places := self.places()):
            groups = [group for group in self._free if group != dropped]
            if swaps >= _SWAPS or not groups:
                return False
            self._rng.shuffle(groups)
            added = min(groups, key=lambda group: rivals.left(sorted([*places, *group])))
            self._choose(added)
            while len(self.places()) > most:
                older = self._chosen[:-1] or [added]
                dropped = min(older, key=lambda group: rivals.left(self.places(without=group)))
                self._chosen.remove(dropped)
                self._free.append(dropped)
                swaps += 1
        return True

    def _choose(self, group: Group) -> None:
        self._free.remove(group)
        self._chosen.append(group)


def _gap(places: Sequence[int], place: int) -> int:
    after = bisect(places, place)
    return min(place - places[after - 1], places[after] - place)
