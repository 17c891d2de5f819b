"""What `solve`, `explain` and `hint` answer. Naming one of these loads no solver."""

from dataclasses import dataclass, field
from typing import Literal

from everysquare.core.board import Board, Grade
from everysquare.core.grid import Link, Solution, Square
from everysquare.core.steps import Premise, Record, Step

Status = Literal["unique", "multiple", "none", "unknown"]
HintKind = Literal["step", "stuck", "pair", "mistake", "none"]
#: Under "links" and "crosses".
Notes = dict[str, list[Link]]


@dataclass(frozen=True)
class Result:
    """A verdict, with up to two solutions. `unknown` may hold one; `none` may give a reason."""

    status: Status
    solutions: list[Solution] = field(default_factory=list)
    reason: str | None = None
    #: With `none`, lines that join the clues but leave squares empty, if some were found.
    routing: Solution | None = None
    #: What was solved, where the result is for showing.
    board: Board | None = field(default=None, repr=False, compare=False)

    def _repr_svg_(self) -> str | None:
        from everysquare.sheets.result import result_svg

        return result_svg(self.board, self) if self.board else None


@dataclass(frozen=True)
class Explanation(Record):
    #: Whether reasoning alone drew every link, which proves that there is one solution.
    complete: bool
    grade: Grade | None
    steps: list[Step]
    #: How it ended: solved, stuck, out of work, or with no solution.
    text: str
    rating: int | None = None
    #: Given if any step rests on it.
    premise: Premise | None = None
    #: The place of the hardest step among `steps`.
    hardest: int | None = None


@dataclass(frozen=True)
class Mark(Record):
    """A step of a line, in its direction; or a pencilled link or cross."""

    link: Link
    mark: Literal["line", "link", "cross"]


@dataclass(frozen=True)
class Pair(Record):
    value: int
    label: str


@dataclass(frozen=True)
class Position(Record):
    lines: Solution
    notes: Notes


@dataclass(frozen=True)
class Hint(Record):
    kind: HintKind
    #: For beside the marks on the board, and for those who cannot see them.
    caption: str
    text: str
    #: What to go on from.
    lines: Solution
    notes: Notes
    look: tuple[Square, ...] = ()
    steps: tuple[Step, ...] = ()
    #: Of a mistake: the first wrong square of a line, and the wrong step or note.
    square: Square | None = None
    wrong: Mark | None = None
    premise: Premise | None = None
    #: The pair that the hint is about, which may be revealed whole.
    pair: Pair | None = None
    #: The technique that it is about, or that a mistake overlooked.
    technique: str | None = None
    #: Of a mistake: the player's right marks, which its steps start from.
    given: Position | None = None
