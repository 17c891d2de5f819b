"""A board with a chosen answer, and the walls and numbers that could be added to it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from everysquare.core.board import Board, Clue
from everysquare.core.check import first_fault, in_usual_order
from everysquare.core.errors import BoardError
from everysquare.core.grid import Solution, Square, link, links_of
from everysquare.reason import open_links

#: The two squares of a wall, or the one square of a number. A wall across a warp shuts the warp.
Addition = tuple[Square, ...]


class Draft:
    def __init__(self, board: Board, answer: Solution) -> None:
        if fault := first_fault(board, answer):
            raise BoardError(fault.text)
        self.board = board
        self._values = dict(board.clues)
        self.answer = in_usual_order(board, answer)
        #: The line that takes numbers, if there is one.
        self._numbered = self.answer[0] if board.rules.one_line else ()

    def walls(self) -> list[Addition]:
        """Every wall that could matter, and that the answer does not cross."""
        if self.board.kind.from_memory:
            return []
        used = links_of(self.answer)
        return [wall for wall in open_links(self.board, "plain") if wall not in used]

    def numbers(self) -> list[Addition]:
        taken = {*self._values, *self.board.bridges}
        return [(square,) for square in self._numbered if square not in taken]

    def with_added(self, additions: Sequence[Addition]) -> Board:
        """The answer still solves it. Numbers after an added one go up to make room."""
        numbers = tuple(Clue(cell, nth) for nth, cell in enumerate(self._stops(additions), 1))
        shut = {link(*added) for added in additions if len(added) == 2}
        return replace(
            self.board,
            clues=numbers or self.board.clues,
            walls=(*self.board.walls, *shut.difference(self.board.warps)),
            warps=tuple(warp for warp in self.board.warps if warp not in shut),
            grade=None,
            rating=None,
            solution=self.answer,
        )

    def survivors(self, rivals: Iterable["Rival"], additions: Sequence[Addition]) -> list["Rival"]:
        """The other solutions that these additions do not rule out."""
        stops = self._stops(additions)
        legs = [leg for leg in pairwise(stops) if not all(at in self._values for at in leg)]
        return [
            rival
            for rival in rivals
            if rival.links.isdisjoint(additions)
            and all(rival.arrival[a] < rival.arrival[b] for a, b in legs)
        ]

    def _stops(self, additions: Sequence[Addition]) -> list[Square]:
        added = set(additions)
        return [at for at in self._numbered if at in self._values or (at,) in added]


class Rival:
    """A solution other than the answer."""

    def __init__(self, solution: Solution) -> None:
        self.links = links_of(solution)
        self.arrival = {square: nth for nth, square in enumerate(solution[0])}
