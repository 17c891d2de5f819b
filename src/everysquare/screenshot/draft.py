"""What was read of a board, which is kept even if it makes no whole one."""

from typing import Any, NamedTuple

from everysquare.core.board import Board, Clue
from everysquare.core.errors import BoardError
from everysquare.core.grid import Link, Square


class Draft(NamedTuple):
    game: str
    width: int
    height: int
    clues: tuple[Clue, ...]
    walls: tuple[Link, ...] = ()
    holes: tuple[Square, ...] = ()

    def board(self) -> Board:
        return Board(**self._asdict())

    def fault(self) -> str | None:
        """Why it is no board."""
        try:
            self.board()
        except BoardError as error:
            return str(error)
        return None

    def to_json(self) -> dict[str, Any]:
        """As a board's JSON, with no id."""
        clues = [{"cell": cell, "value": value} for cell, value in self.clues]
        parts = self._asdict() | {"clues": clues, "holes": self.holes or None}
        return {key: part for key, part in parts.items() if part is not None}
