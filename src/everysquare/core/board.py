"""The board. One that exists is well formed, though it may have any number of solutions."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from everysquare.core.errors import BoardError
from everysquare.core.grid import Link, Solution, Square, link, place, touching
from everysquare.core.kinds import Kind, kind_of

MAX_SIDE = 64
MAX_VALUE = 9999

Grade = Literal["plain", "tricky", "deep"]
GRADES: tuple[Grade, ...] = ("plain", "tricky", "deep")


class Clue(NamedTuple):
    cell: Square
    value: int


@dataclass(frozen=True, eq=False, slots=True)
class Board:
    """A puzzle. Clues and walls may be given in any order, and are kept in reading order.

    `grade` and `solution` are notes that do not count towards equality. Nor does `level`, except
    in Waypoints, where it sets the preview and the peeks.
    """

    game: str
    width: int
    height: int
    clues: tuple[Clue, ...]
    walls: tuple[Link, ...] = ()
    level: str | None = None
    grade: Grade | None = None
    solution: Solution | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        clues = sorted(_clue(row, col, value) for (row, col), value in self.clues)
        walls = sorted({_wall(a[0], a[1], b[0], b[1]) for a, b in self.walls})
        object.__setattr__(self, "clues", tuple(clues))
        object.__setattr__(self, "walls", tuple(walls))
        _check_clues(self)
        _check_walls(self)
        _check_level(self)

    @property
    def kind(self) -> Kind:
        return kind_of(self.game)

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.height and 0 <= square[1] < self.width

    def _identity(self) -> tuple[object, ...]:
        level = self.level if self.kind.from_memory else None
        return (self.game, self.width, self.height, self.clues, self.walls, level)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())


# Boards share their squares, clues and walls, or a large file of them would take gigabytes.
@lru_cache(maxsize=MAX_SIDE**2, typed=True)
def _square(row: int, col: int) -> Square:
    return row, col


@lru_cache(maxsize=2**14, typed=True)
def _clue(row: int, col: int, value: int) -> Clue:
    return Clue(_square(row, col), value)


@lru_cache(maxsize=2 * MAX_SIDE**2, typed=True)
def _wall(row: int, col: int, other_row: int, other_col: int) -> Link:
    return link((row, col), (other_row, other_col))


def squares_by_value(board: Board) -> dict[int, list[Square]]:
    """Each clue value, rising, with its squares in reading order."""
    squares: dict[int, list[Square]] = {}
    for cell, value in board.clues:
        squares.setdefault(value, []).append(cell)
    return dict(sorted(squares.items()))


def dot_label(value: int) -> str:
    """What a pair's dots show: A to Z, then a to z, then the number itself."""
    if value > 52:
        return str(value)
    return chr(ord("A") + value - 1) if value <= 26 else chr(ord("a") + value - 27)


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise BoardError(
            f"A board of {width}×{height} is out of range: each side takes 1 to {MAX_SIDE} squares."
        )


def _check_clues(board: Board) -> None:
    seen: set[Square] = set()
    for cell, value in board.clues:
        if not board.holds(cell):
            raise BoardError(
                f"The clue at {place(cell)} is off the {board.width}×{board.height} board."
            )
        if cell in seen:
            raise BoardError(f"Two clues share the square at {place(cell)}.")
        if not 1 <= value <= MAX_VALUE:
            raise BoardError(f"The clue at {place(cell)} is not a number from 1 to {MAX_VALUE}.")
        seen.add(cell)
    (_check_pairs if board.kind.paired else _check_numbers)(squares_by_value(board))


def _check_pairs(squares: dict[int, list[Square]]) -> None:
    if not squares:
        raise BoardError("The board has no dots: it needs at least one pair.")
    for cells in squares.values():
        if len(cells) == 1:
            raise BoardError(f"The dot at {place(cells[0])} has no partner.")
        if len(cells) > 2:
            raise BoardError(
                f"The dot at {place(cells[2])} is a third of its kind, "
                f"after {place(cells[0])} and {place(cells[1])}."
            )


def _check_numbers(squares: dict[int, list[Square]]) -> None:
    for expected, (value, cells) in enumerate(squares.items(), 1):
        if len(cells) > 1:
            raise BoardError(
                f"The number {value} stands at both {place(cells[0])} and {place(cells[1])}."
            )
        if value != expected:
            raise BoardError(
                f"The number {expected} is missing, before the {value} at {place(cells[0])}."
            )
    if len(squares) < 2:
        raise BoardError("The board needs at least the numbers 1 and 2.")


def _check_walls(board: Board) -> None:
    for a, b in board.walls:
        if not (board.holds(a) and board.holds(b)):
            fault = f"is off the {board.width}×{board.height} board"
        elif not touching(a, b):
            fault = "names squares that do not touch"
        elif board.kind.from_memory:
            fault = f"cannot stand: {board.kind.title} has no walls"
        else:
            continue
        raise BoardError(f"The wall between {place(a)} and {place(b)} {fault}.")


def _check_level(board: Board) -> None:
    kind = board.kind
    if kind.from_memory and board.level is not None and board.level not in kind.levels:
        raise BoardError(
            f"{kind.title} has no level {board.level[:40]!r}: choose {', '.join(kind.levels)}."
        )
