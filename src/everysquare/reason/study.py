"""What hints need to know of a board whatever the player has drawn, worked out once."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from everysquare.core.board import Board
from everysquare.core.grid import Link, link, links_of
from everysquare.reason.grounds import trace
from everysquare.reason.ladder import Climb
from everysquare.reason.position import Position
from everysquare.reason.techniques import Deduction
from everysquare.solve import find

#: For each search, on a board that reasoning does not finish.
SEARCH_STEPS = 30_000
_WORK = 1_500_000


class Outlook(NamedTuple):
    """Whether some solution holds certain links. With neither field set, nobody knows."""

    #: The links of one that does.
    solution: frozenset[Link] | None = None
    hopeless: bool = False


class Study:
    def __init__(self, board: Board) -> None:
        self._board = board
        position = Position(board)
        Climb(position, _WORK).run("deep")
        self.complete = position.solved
        drawn = position.drawn_links()
        causes = [position.causes[at] for at in trace(position, drawn)[0]]
        #: The harder deductions that drew links, in order. The plain techniques do the rest.
        self.deductions = [cause for cause in causes if isinstance(cause, Deduction)]
        spell = position.layout.spell
        self._blocked = {spell(at) for at, mark in enumerate(position.marks) if mark < 0}
        if self.complete:
            self.first = Outlook(frozenset(map(spell, drawn)))
        else:
            self.first = Outlook(hopeless=True) if position.starved >= 0 else self._search([])

    def outlook(self, steps: Sequence[Link]) -> Outlook:
        links = [link(*step) for step in steps]
        if not links or (self.first.solution and self.first.solution.issuperset(links)):
            return self.first
        if not self._blocked.isdisjoint(links):
            return Outlook(hopeless=True)
        return self._search(links)

    def _search(self, links: list[Link]) -> Outlook:
        found = find(self._board, limit=1, steps=SEARCH_STEPS, fixed=links)
        if found.solutions:
            return Outlook(links_of(found.solutions[0]))
        if found.exhausted or not links:
            return Outlook(hopeless=found.exhausted)
        position = Position(self._board)
        if position.give(links):
            Climb(position, _WORK // 10).run("tricky")
            return Outlook(hopeless=position.starved >= 0)
        return Outlook(hopeless=True)

    def first_wrong(self, steps: Sequence[Link]) -> int:
        """Of steps that are hopeless together, the index of the one that makes them so."""
        fine, wrong = 0, len(steps)
        while wrong - fine > 1:
            middle = (fine + wrong) // 2
            if self.outlook(steps[:middle]).hopeless:
                wrong = middle
            else:
                fine = middle
        return fine


@lru_cache(maxsize=4)
def study_of(board: Board) -> Study:
    return Study(board)
