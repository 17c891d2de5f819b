"""One board as shapes, in black and greys so that any printer or copier keeps its meaning."""

from collections.abc import Iterator
from typing import Literal

from everysquare.core.board import Board, dot_label
from everysquare.core.errors import BoardError
from everysquare.core.grid import Square
from everysquare.sheets.shapes import (
    FAINT,
    INK,
    PAPER,
    STONE,
    TRAIL,
    Box,
    Disc,
    Outline,
    Point,
    Shape,
    Stroke,
    Text,
)

#: The clues; blank stones in their place; or the clues and the solution.
View = Literal["clues", "stones", "answer"]


def picture(board: Board, view: View, corner: Point, side: float) -> Iterator[Shape]:
    """The board with its top left at `corner`, and squares of `side` points."""

    def at(row: float, col: float) -> Point:
        return corner[0] + col * side, corner[1] + row * side

    def centre(square: Square) -> Point:
        return at(square[0] + 0.5, square[1] + 0.5)

    hairline = min(0.6, side / 40)
    for row in range(1, board.height):
        yield Stroke((at(row, 0), at(row, board.width)), hairline, FAINT)
    for col in range(1, board.width):
        yield Stroke((at(0, col), at(board.height, col)), hairline, FAINT)
    box = Box(*corner, board.width * side, board.height * side)
    yield Outline(box, radius=side * 0.18, weight=min(2, side / 20))

    if view == "answer":
        if board.solution is None:
            raise BoardError(f"The {board.width}×{board.height} board has no answer to print.")
        for line in board.solution:
            yield Stroke(tuple(map(centre, line)), side * 0.3, TRAIL)
    for (row, col), (other_row, other_col) in board.walls:
        yield Stroke((at(other_row, other_col), at(row + 1, col + 1)), side * 0.13, INK)
    for cell, value in board.clues:
        if view == "stones":
            yield Disc(*centre(cell), side * 0.22, STONE)
        else:
            yield from _clue(board, value, centre(cell), side)


def _clue(board: Board, value: int, centre: Point, side: float) -> Iterator[Shape]:
    paired = board.kind.paired
    label = dot_label(value) if paired else str(value)
    size = side * {1: 0.42, 2: 0.37, 3: 0.29}.get(len(label), 0.23)
    x, y = centre
    yield Disc(x, y, side * 0.32, PAPER, side * 0.045) if paired else Disc(x, y, side * 0.33, INK)
    yield Text(x, y + size * 0.335, label, size, INK if paired else PAPER, True, "middle")
