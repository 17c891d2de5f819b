"""What was read of a board, which is kept even if it makes no whole one."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from everysquare.core.board import Board, Clue
from everysquare.core.grid import Link, Square
from everysquare.screenshot.pixels import Colour
from everysquare.screenshot.refusals import PictureError


@dataclass
class Clues:
    values: dict[Square, int]
    #: The squares that could be read another way, and those that only the rules decided.
    doubtful: set[Square] = field(default_factory=set)
    settled: set[Square] = field(default_factory=set)
    #: The next likeliest values.
    others: list[dict[Square, int]] = field(default_factory=list)
    problem: PictureError | None = None
    colours: dict[int, Colour] = field(default_factory=dict)
    labels: dict[int, str] = field(default_factory=dict)


class Draft(NamedTuple):
    game: str
    width: int
    height: int
    clues: tuple[Clue, ...]
    walls: tuple[Link, ...] = ()
    holes: tuple[Square, ...] = ()

    def board(self) -> Board:
        return Board(**self._asdict())

    def to_json(self) -> dict[str, Any]:
        """As a board's JSON, with no id."""
        clues = [{"cell": cell, "value": value} for cell, value in self.clues]
        parts = self._asdict() | {"clues": clues, "holes": self.holes or None}
        return {key: part for key, part in parts.items() if part is not None}
