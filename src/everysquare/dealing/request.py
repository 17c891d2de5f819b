"""What a dealer is asked for, and the two proofs that every board passes (A4).

A search that runs to its end shows that there is one solution, and so does the reasoner unless it
needs the premise. They share no code, so a fault in one seldom goes unseen.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from everysquare.core.board import Board, Clue, Grade
from everysquare.core.grid import Grid, Solution, shared
from everysquare.reason import Assessment, assess, grade
from everysquare.solving import find

#: The most steps that one search may take while dealing.
SEARCH_STEPS = 20_000


_ANY = range(10**6)


@dataclass(frozen=True)
class Band:
    """How much work a board may take."""

    ratings: range = _ANY
    #: Steps above the plain rung, on the easiest route.
    hard_steps: range = _ANY

    def holds(self, found: Assessment) -> bool:
        return found.rating in self.ratings and found.hard_steps in self.hard_steps


ANY_BAND = Band()


@dataclass(frozen=True)
class Request:
    game: str
    width: int
    height: int
    #: The grades that will do, easiest first.
    grades: Sequence[Grade]
    #: The exact number of pairs or waypoints, or None to leave it to the dealer.
    count: int | None = None
    #: One of the shapes that the game offers, or None for a plain rectangle.
    shape: str | None = None
    band: Band = ANY_BAND
    level: str | None = None

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def only_deep(self) -> bool:
        """Few boards come out deep by chance, so dealers then work easier ones up to it."""
        return self.grades[0] == "deep"

    @property
    def rectangle(self) -> Grid:
        return shared(Grid(self.width, self.height))

    def board(self, grid: Grid, clues: Iterable[Clue], solution: Solution) -> Board:
        return Board(
            self.game,
            grid.width,
            grid.height,
            tuple(clues),
            grid.walls,
            solution=solution,
            holes=grid.holes,
            bridges=grid.bridges,
            warps=grid.warps,
            hexagonal=grid.hexagonal,
        )


def proved(board: Board) -> bool:
    """Whether a search that ran to its end found exactly one solution."""
    found = find(board, limit=2, steps=SEARCH_STEPS)
    return found.exhausted and len(found.solutions) == 1


def graded(board: Board, request: Request, *, premise: bool = False) -> Board | None:
    """The board with its grade and rating, if the reasoner finishes it as was asked for."""
    up_to = request.grades[-1]
    # The grade alone is several times quicker to find.
    if request.grades[0] != "plain" and grade(board, up_to, premise=premise) not in request.grades:
        return None
    found = assess(board, up_to, premise=premise)
    if found is None or not request.band.holds(found):
        return None
    return replace(board, grade=found.grade, rating=found.rating)
