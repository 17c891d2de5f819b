"""The board. One that exists is well formed, though it may have any number of solutions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import starmap
from operator import index
from typing import Any, Literal, NamedTuple

from everysquare.core.errors import BoardError
from everysquare.core.grid import Grid, Link, Solution, Square, link, place, shared
from everysquare.core.kinds import Kind, folded, kind_of
from everysquare.core.language import later, tr
from everysquare.core.rules import Rules
from everysquare.core.rules import dot_label as dot_label
from everysquare.core.shapes import check_shape, refused, wall_fault

MAX_SIDE = 64
MAX_VALUE = 9999

Grade = Literal["plain", "tricky", "deep"]
GRADES: tuple[Grade, ...] = ("plain", "tricky", "deep")
#: Levels and grades that are ours in any case. Any other level is a note, and is kept as given.
_NAMES = {"easy", "normal", "medium", "hard", "expert", *GRADES}


class Clue(NamedTuple):
    cell: Square
    value: int


@dataclass(frozen=True, eq=False, slots=True)
class Board:
    """A puzzle. Its parts may be given in any order, and are kept in reading order.

    A wall beside a hole forbids nothing, and is dropped. `grade`, `rating` and `solution` are notes
    that do not count towards equality. Nor does `level`, except in Waypoints, where it sets the
    preview and the peeks.
    """

    game: str
    width: int
    height: int
    clues: tuple[Clue, ...]
    walls: tuple[Link, ...] = ()
    level: str | None = None
    grade: Grade | None = None
    solution: Solution | None = field(default=None, repr=False)
    holes: tuple[Square, ...] = ()
    bridges: tuple[Square, ...] = ()
    warps: tuple[Link, ...] = ()
    hexagonal: bool = False
    rating: int | None = None

    def __post_init__(self) -> None:
        for name, (tidy, form) in _FIELDS.items():
            given = getattr(self, name)
            try:
                object.__setattr__(self, name, tidy(given))
            except (TypeError, ValueError):
                raise BoardError(f"A board's {name} must be {form}, not {given!r:.80}.") from None
        check_size(self.width, self.height)
        object.__setattr__(self, "game", self.kind.game)
        for note in ("level", "grade"):
            if isinstance(name := getattr(self, note), str) and folded(name) in _NAMES:
                object.__setattr__(self, note, folded(name))
        grid = self._grid(())
        _check_shape(self, grid)
        _check_clues(self, grid)
        _check_walls(self, grid)
        _check_level(self)
        if self.holes:
            walls = tuple(wall for wall in self.walls if all(map(grid.holds, wall)))
            object.__setattr__(self, "walls", walls)

    @property
    def kind(self) -> Kind:
        return kind_of(self.game)

    @property
    def rules(self) -> Rules:
        return self.kind.rules

    @property
    def grid(self) -> Grid:
        return self._grid(self.walls)

    def _grid(self, walls: tuple[Link, ...]) -> Grid:
        shape = self.holes, self.bridges, self.warps, self.hexagonal
        return shared(Grid(self.width, self.height, walls, *shape))

    def holds(self, square: Square) -> bool:
        return self.grid.holds(square)

    # The writers import this module, so they are imported when they are called.

    @property
    def id(self) -> str:
        """A short name that is safe in a URL and spells out the board. `parse` reads it back."""
        from everysquare.formats.ids import to_id

        return to_id(self)

    def __str__(self) -> str:
        from everysquare.formats import write

        return write(self, "text")

    def _repr_svg_(self) -> str:
        from everysquare.sheets import board_svg

        return board_svg(self)

    def _identity(self) -> tuple[object, ...]:
        level = self.level if self.kind.from_memory else None
        shape = self.holes, self.bridges, self.warps, self.hexagonal
        return (self.game, self.width, self.height, self.clues, self.walls, level, shape)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())


def _whole(number: Any) -> int:
    if isinstance(number, bool):
        raise TypeError
    return index(number)


# Boards share their squares, clues and walls, or a large file of them would take gigabytes.
@lru_cache(maxsize=MAX_SIDE**2, typed=True)
def _square(row: int, col: int) -> Square:
    return _whole(row), _whole(col)


@lru_cache(maxsize=2**14, typed=True)
def _clue(row: int, col: int, value: int) -> Clue:
    return Clue(_square(row, col), _whole(value))


@lru_cache(maxsize=2 * MAX_SIDE**2, typed=True)
def _link(row: int, col: int, other_row: int, other_col: int) -> Link:
    return link(_square(row, col), _square(other_row, other_col))


def _squares(squares: Iterable[Square]) -> tuple[Square, ...]:
    return tuple(sorted({_square(row, col) for row, col in squares}))


def _links(links: Iterable[Link]) -> tuple[Link, ...]:
    return tuple(sorted({_link(*a, *b) for a, b in links}))


def _clues(clues: Iterable[Clue]) -> tuple[Clue, ...]:
    return tuple(sorted(_clue(row, col, value) for (row, col), value in clues))


def _solution(lines: Solution | None) -> Solution | None:
    return None if lines is None else tuple(tuple(starmap(_square, line)) for line in lines)


_WHOLE = _whole, "a whole number"
_SQUARES = _squares, "squares of whole numbers, like (0, 0)"
_LINKS = _links, "pairs of squares of whole numbers, like ((0, 0), (0, 1))"
#: For each field, what puts it in its one form, and what to ask for if that fails.
_FIELDS: dict[str, tuple[Callable[[Any], object], str]] = {
    "width": _WHOLE,
    "height": _WHOLE,
    "clues": (_clues, "squares with values, all whole numbers, like ((0, 0), 1)"),
    "walls": _LINKS,
    "solution": (_solution, "lines, each a list of squares like (0, 0)"),
    "holes": _SQUARES,
    "bridges": _SQUARES,
    "warps": _LINKS,
    "hexagonal": (lambda flag: bool((False, True).index(flag)), "True or False"),
}


def squares_by_value(board: Board) -> dict[int, list[Square]]:
    """Each clue value, rising, with its squares in reading order."""
    squares: dict[int, list[Square]] = {}
    for cell, value in board.clues:
        squares.setdefault(value, []).append(cell)
    return dict(sorted(squares.items()))


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise BoardError(
            tr(
                "A board of {width}×{height} is out of range: each side takes 1 to {most} squares.",
                width=width,
                height=height,
                most=MAX_SIDE,
            )
        )


def _check_shape(board: Board, grid: Grid) -> None:
    if not grid.shaped:
        return
    if board.kind.from_memory:
        places = (*board.holes, *board.bridges, *(first for first, _ in board.warps))
        fault = (
            later("{game} is played on a plain rectangle, without the shape at {square}.")
            if places
            else later("{game} is played on a plain rectangle, without hexagons.")
        )
        raise BoardError(fault(game=board.kind.title, square=place(min(places, default=(0, 0)))))
    check_shape(grid)


def _check_clues(board: Board, grid: Grid) -> None:
    seen: set[Square] = set()
    for cell, value in board.clues:
        if not grid.spans(cell):
            # Translators: A clue is a number or a dot that the board gives.
            fault = later("The clue at {square} is off the {width}×{height} board.")
            raise refused(fault, grid, cell)
        if not grid.holds(cell):
            raise BoardError(tr("The clue at {square} is on a hole.", square=place(cell)))
        if cell in board.bridges:
            raise BoardError(tr("The clue at {square} is on a bridge.", square=place(cell)))
        if cell in seen:
            raise BoardError(tr("Two clues share the square at {square}.", square=place(cell)))
        if not 1 <= value <= MAX_VALUE:
            fault = later("The clue at {square} is not a number from 1 to {most}.")
            raise BoardError(fault(square=place(cell), most=MAX_VALUE))
        seen.add(cell)
    board.rules.check_clues(squares_by_value(board))


def _check_walls(board: Board, grid: Grid) -> None:
    for a, b in board.walls:
        if fault := wall_fault(grid, a, b):
            raise refused(fault, grid, a, b)
        if board.kind.from_memory:
            fault = later(
                "The wall between {square} and {other} cannot stand: {game} has no walls."
            )
            raise BoardError(fault(square=place(a), other=place(b), game=board.kind.title))


def _check_level(board: Board) -> None:
    kind = board.kind
    if kind.from_memory and board.level is not None and board.level not in kind.levels:
        raise BoardError(
            f"{kind.title} has no level {board.level[:40]!r}: choose {', '.join(kind.levels)}."
        )
