"""Climbing the ladder: use each rung until it is spent, and only then the next."""

from collections.abc import Callable, Iterator

from everysquare.core.board import GRADES, Board, Grade
from everysquare.core.grid import Link
from everysquare.reason.doors import door_deductions
from everysquare.reason.position import Position
from everysquare.reason.suppose import glance, suppose, worth_trying
from everysquare.reason.techniques import RUNGS, Deduction

#: The work allowed for one board, at roughly two units a microsecond. No 12×12 comes near it.
WORK = 6_000_000


class Climb:
    """Takes the first deduction that a rung offers, which is all that a grade needs."""

    def __init__(self, position: Position, work: int = WORK) -> None:
        self.position = position
        self.work = work

    def run(self, up_to: Grade) -> Grade | None:
        position = self.position
        position.settle()
        for rung in GRADES[: GRADES.index(up_to) + 1]:
            while rung != "plain" and self.going and self.advance(rung):
                pass
            if position.solved:
                return rung
        return None

    @property
    def going(self) -> bool:
        return self.position.left > 0 and self.position.starved < 0 and self.work > 0

    def offers(self) -> list[Deduction]:
        """All that the harder techniques can deduce as things stand."""
        return [*self.doors(), *self.glances(), *self.suppositions()]

    def suppositions(self) -> Iterator[Deduction]:
        return self._sweep(suppose, 1)

    def glances(self) -> Iterator[Deduction]:
        return self._sweep(glance, 6)

    def doors(self) -> Iterator[Deduction]:
        self._spend(20)
        return door_deductions(self.position)

    def take(self, deduction: Deduction) -> int:
        """Apply a deduction, and return how many links the plain techniques then draw."""
        self.position.apply(deduction)
        return self.position.settle()

    def _spend(self, effort: int) -> None:
        self.work -= effort * (20 + self.position.layout.size // 8)

    def _sweep(
        self, attempt: Callable[[Position, int], Deduction | None], effort: int
    ) -> Iterator[Deduction]:
        for link in self.position.open_links():
            if worth_trying(self.position, link) and self.going:
                self._spend(effort)
                if deduction := attempt(self.position, link):
                    yield deduction

    def advance(self, rung: Grade) -> bool:
        """Decide at least one more link if the rung can, by the cheapest search that does."""
        before = self.position.clock
        for deduction in self.suppositions():
            if RUNGS[deduction.technique] in ("tricky", rung):
                self.take(deduction)
        if self.position.clock == before and (counted := next(self.doors(), None)):
            self.take(counted)
        if self.position.clock == before:
            for deduction in self.glances():
                if self.take(deduction):
                    break
        return self.position.clock > before


def grade(board: Board, up_to: Grade = "deep") -> Grade | None:
    """The highest rung that the board needs, or None if those up to `up_to` do not finish it.

    A board with a grade has exactly one solution, since every deduction holds for all solutions.
    """
    return Climb(Position(board)).run(up_to)


def open_links(board: Board, up_to: Grade = "deep") -> list[Link]:
    """The links still undecided when the rungs up to `up_to` are spent, in reading order."""
    position = Position(board)
    Climb(position).run(up_to)
    return [position.layout.spell(link) for link in position.open_links()]
