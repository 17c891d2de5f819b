"""What the coach knows of a board's solutions, whatever the player has drawn. Worked out once."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from everysquare.core.board import Board, Grade
from everysquare.core.check import first_fault
from everysquare.core.grid import Link, Solution, link, links_of
from everysquare.reason import grade, keeps_premise
from everysquare.reason.areas import area_trouble
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.ladder import Climb
from everysquare.reason.premise import has_premise
from everysquare.reason.route import lines_of
from everysquare.reason.techniques import PREMISED
from everysquare.solving import Result, find, solve

Solver = Callable[[Board], Result]
#: Told how far slow work has come, from 0 to 1, and what it is doing.
Progress = Callable[[float, str], object]

#: For the search made once, and for each that is made for a player's own marks.
FIRST_STEPS = 40_000
_LATER_STEPS = 5_000
#: A search cannot be told of crosses, so it lists this many solutions to choose from.
_LISTED = 200
_WORK = 1_500_000


def bounded_solver(board: Board) -> Result:
    """About as long a search as a player will wait for in the page."""
    return solve(board, steps=FIRST_STEPS)


def settled(board: Board, result: Result, work: int = 4 * _WORK) -> Result:
    """Reasoning is proof too, and on a large board it often ends where a search did not."""
    if result.status != "unknown":
        return result
    knowledge = Knowledge(board)
    if Climb(knowledge, work).run():
        return Result("unique", [lines_of(knowledge)])
    return Result("none") if knowledge.broken else result


def proved_grade(board: Board, verdict: Result | None = None) -> Grade | None:
    """The grade as `explain` gives it: with the premise, if a search proves that."""
    verdict = verdict or settled(board, bounded_solver(board))
    if verdict.status != "unique":
        return None
    return grade(board, premise=keeps_premise(board, verdict.solutions[0]))


class Outlook(NamedTuple):
    """Whether some solution agrees with certain marks. With no field set, nobody knows."""

    #: One that does: one that keeps the premise, if any is known to.
    solution: Solution | None = None
    hopeless: bool = False
    #: It is hopeless only if no line runs alongside itself.
    assumed: bool = False


class Study:
    def __init__(self, board: Board, result: Result) -> None:
        self._board = board
        if not any(keeps_premise(board, solution) for solution in result.solutions):
            result = settled(board, result, _WORK)
        self.status = result.status
        self._solutions: dict[Solution, frozenset[Link]] = {}
        for solution in result.solutions:
            self.learn(solution)
        if self._open and not any(map(self._keeps, self._solutions)) and self._only_keeper:
            self.learn(self._only_keeper)

    def learn(self, solution: Solution | None) -> None:
        """Take note of lines, such as those that came with the board, if they are a solution."""
        if solution and solution not in self._solutions and not first_fault(self._board, solution):
            self._solutions[solution] = links_of(solution)

    def outlook(self, links: Sequence[Link] = (), crosses: Sequence[Link] = ()) -> Outlook:
        links = [link(*pair) for pair in links]
        if known := self._agreeing(links, crosses):
            return Outlook(known)
        if not self._open or not set(self._board.walls).isdisjoint(links):
            return Outlook(hopeless=True)
        if not (links or crosses):
            return Outlook()
        knowledge = Knowledge(self._board)
        if not knowledge.give(links, crosses):
            return Outlook(hopeless=True)
        knowledge.settle()
        if knowledge.broken or area_trouble(knowledge):
            return Outlook(hopeless=True)
        fixed = map(knowledge.layout.spell, knowledge.drawn_links())
        found = find(self._board, limit=_LISTED if crosses else 1, steps=_LATER_STEPS, fixed=fixed)
        for solution in found.solutions:
            if links_of(solution).isdisjoint(crosses):
                self.learn(solution)
                return Outlook(solution)
        Climb(knowledge, _WORK // 20).run("tricky")
        if found.exhausted or knowledge.broken:
            return Outlook(hopeless=True)
        assumed = self._only_keeper is not None
        return Outlook(hopeless=assumed, assumed=assumed)

    @property
    def _open(self) -> bool:
        """Whether there may be solutions beyond those known."""
        return self.status in ("multiple", "unknown")

    def _keeps(self, solution: Solution) -> bool:
        return keeps_premise(self._board, solution)

    def _agreeing(self, links: Sequence[Link], crosses: Sequence[Link]) -> Solution | None:
        agreeing = [
            solution
            for solution, held in self._solutions.items()
            if held.issuperset(links) and held.isdisjoint(crosses)
        ]
        return max(agreeing, key=self._keeps, default=None)

    @cached_property
    def _only_keeper(self) -> Solution | None:
        """The solution that keeps the premise, if reasoning shows that just one does."""
        if not has_premise(self._board):
            return None
        knowledge = Knowledge(self._board, premise=True)
        return lines_of(knowledge) if Climb(knowledge, _WORK).run() else None


@lru_cache(maxsize=4)
def study_of(board: Board, solver: Solver) -> Study:
    return Study(board, solver(board))


def starting_point(
    board: Board,
    keeper: Solution | None,
    links: Sequence[Link] = (),
    crosses: Sequence[Link] = (),
    lesson: str | None = None,
) -> Knowledge:
    """What these marks show. The premise is in force if `keeper`, a solution that agrees with them,
    keeps it, unless the plain rules finish the board without and the `lesson` is not on it."""
    knowledge = Knowledge(board)
    knowledge.give(links, crosses)
    if keeper and keeps_premise(board, keeper):
        without = knowledge.copy()
        without.settle()
        if lesson in PREMISED or not without.solved:
            knowledge = Knowledge(board, premise=True)
            knowledge.give(links, crosses)
    return knowledge
