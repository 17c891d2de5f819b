"""Choosing which squares of a path carry numbers, for Zip and Waypoints."""

from bisect import bisect
from collections.abc import Callable, Sequence

from everysquare.core.board import Board, Clue
from everysquare.core.grid import Grid, Square
from everysquare.core.rng import Rng
from everysquare.dealing.looks import huddled
from everysquare.dealing.paths import Path
from everysquare.dealing.request import SEARCH_STEPS, Request, proved
from everysquare.dealing.rivals import Rivals, near_rivals
from everysquare.dealing.symmetry import Symmetry, orbits
from everysquare.reason import grade, open_links
from everysquare.solving import find

#: Places along the path that are numbered together or not at all, to keep a symmetry.
Group = tuple[int, ...]

_SWAPS = 12
_SEARCHES = 12
_RIVALS_A_SEARCH = 8


class Numbering:
    """The numbered squares of one path, as they are added and moved."""

    def __init__(
        self, request: Request, grid: Grid, path: Path, symmetry: Symmetry, rng: Rng
    ) -> None:
        self._request, self._grid, self._rng = request, grid, rng
        self._line = grid.line_squares(path)
        self._rivals = Rivals(path)
        for rival in near_rivals(path, grid):
            self._rivals.add(rival)
        place, tied = self._rivals.place, orbits(symmetry, grid)
        group_at = [tuple(sorted(place[node] for node in tied[at])) for at in path]
        self._ends = {*group_at[0], *group_at[-1]}
        self._free = [g for g in dict.fromkeys(group_at) if g[0] not in self._ends]
        self._chosen: list[Group] = []

    def __len__(self) -> int:
        return len(self._ends) + sum(map(len, self._chosen))

    def squares(self) -> set[Square]:
        return {self._line[place] for place in self._places()}

    def _places(self, without: Group = ()) -> list[int]:
        chosen = (place for group in self._chosen if group != without for place in group)
        return sorted([*self._ends, *chosen])

    def board(self) -> Board:
        line = self._line
        clues = (Clue(line[place], value) for value, place in enumerate(self._places(), 1))
        return self._request.board(self._grid, clues, (line,))

    def make_unique(self, most: int) -> bool:
        """Try to rule out every rival with at most that many numbers, and prove it."""
        if huddled(self.squares()):
            return False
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
                self._rivals.add(self._grid.line_nodes(line))
        return False

    def ease(self) -> bool:
        """Add numbers where the reasoner sticks, if it does. They cannot let a rival back in."""
        stuck = open_links(self.board(), self._request.grades[-1])
        if not stuck:
            return False
        squares = {square for link in stuck for square in link}
        near = [g for g in self._free if any(self._line[place] in squares for place in g)]
        return self.spread(near)

    def deepen(self, fewest: int) -> bool:
        """Drop or move numbers while the reasoner still finishes. Say whether it ends up deep."""
        # Deep boards lie close to tricky ones, and far from plain ones.
        if (needed := grade(self.board(), "deep")) != "tricky":
            return needed == "deep"
        for _ in range(self._request.area if self._chosen else 0):
            before = self._chosen[:], self._free[:]
            self._nudge(fewest)
            sound = self._chosen and len(self) >= fewest and not self._rivals.left(self._places())
            needed = grade(self.board(), "deep") if sound else None
            if needed == "deep":
                return proved(self.board())
            if needed != "tricky":
                self._chosen, self._free = before
        return False

    def _nudge(self, fewest: int) -> None:
        """Drop one group, and number another in its place if it is missed."""
        rivals, dropped = self._rivals, self._chosen.pop(self._rng.below(len(self._chosen)))
        places = self._places()
        if not self._chosen or len(self) < fewest or rivals.left(places):
            self._choose(
                [group for group in self._free if len(group) <= len(dropped)],
                lambda group: rivals.left(sorted([*places, *group])),
            )
        self._free.append(dropped)

    def spread(self, groups: Sequence[Group] | None = None) -> bool:
        """Number the group, of these or of all, that is farthest along the path from a number."""
        places = self._places()
        return self._choose(
            self._free if groups is None else groups,
            lambda group: -min(_gap(places, place) for place in group),
        )

    def _rule_out_known(self, most: int) -> bool:
        """Add the group that rules out most rivals; once full, drop the one least missed."""
        rivals, swaps = self._rivals, 0
        dropped: Group = ()
        while rivals.left(places := self._places()):
            if swaps >= _SWAPS or not self._choose(
                [group for group in self._free if group != dropped],
                lambda group: rivals.left(sorted([*places, *group])),
            ):
                return False
            while len(self) > most and self._chosen:
                older = self._chosen[:-1] or self._chosen
                dropped = min(older, key=lambda group: rivals.left(self._places(without=group)))
                self._chosen.remove(dropped)
                self._free.append(dropped)
                swaps += 1
        return len(self) <= most

    def _choose(self, groups: Sequence[Group], cost: Callable[[Group], int]) -> bool:
        """Number the cheapest of the groups that makes no huddle, if there is one."""
        groups, squares = list(groups), self.squares()
        self._rng.shuffle(groups)
        for group in sorted(groups, key=cost):
            if not huddled(squares.union(self._line[place] for place in group)):
                self._free.remove(group)
                self._chosen.append(group)
                return True
        return False


def _gap(places: Sequence[int], place: int) -> int:
    after = bisect(places, place)
    return min(place - places[after - 1], places[after] - place)
