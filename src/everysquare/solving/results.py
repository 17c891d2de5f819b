"""What a search reports."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from everysquare.core.board import Board
from everysquare.core.display import VIEWS
from everysquare.core.grid import Solution

Status = Literal["unique", "multiple", "none", "unknown"]


class Found(NamedTuple):
    solutions: list[Solution]
    #: It is proved that there are no others.
    exhausted: bool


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
        return VIEWS["result"](self) if self.board else None


def verdict(found: Found) -> Result:
    if len(found.solutions) > 1:
        return Result("multiple", found.solutions[:2])
    if not found.exhausted:
        return Result("unknown", found.solutions)
    return Result("unique" if found.solutions else "none", found.solutions)
