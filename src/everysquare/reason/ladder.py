"""Climbing the ladder: use each rung until it is spent, and only then the next."""

from everysquare.core.board import GRADES, Board, Grade
from everysquare.core.grid import Link
from everysquare.reason.doors import door_deductions
from everysquare.reason.position import Position
from everysquare.reason.suppose import suppose
from everysquare.reason.techniques import REACH, RUNGS

#: The work allowed for one board. A supposition costs more on a larger board.
WORK = 4_000_000

LOOKS = tuple(REACH.values())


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

    def spend(self, looks: int) -> None:
        self.work -= (1 + looks) * (20 + self.position.layout.size // 8)

    def advance(self, rung: Grade) -> bool:
        """Decide at least one more link if the rung can, by the cheapest search that does."""
        return self._sweep(rung, ()) or self._count_doors() or self._sweep(rung, LOOKS)

    def _count_doors(self) -> bool:
        self.spend(8)
        for deduction in door_deductions(self.position):
            self.position.apply(deduction)
            self.position.settle()
            return True
        return False

    def _sweep(self, rung: Grade, looks: tuple[int, ...]) -> bool:
        position, before = self.position, self.position.clock
        for link in position.open_links():
            if position.marks[link]:
                continue
            self.spend(len(looks))
            deduction = suppose(position, link, looks)
            if deduction and RUNGS[deduction.technique] in ("tricky", rung):
                position.apply(deduction)
                if position.settle() and looks:
                    break
            if not self.going:
                break
        return position.clock > before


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
