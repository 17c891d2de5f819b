"""The ways in which a layout of numbers and walls can repeat itself."""

from collections.abc import Callable

from everysquare.core.grid import Grid, Node, Square

#: Takes a row and a column, and the last row and column, to where they land.
Move = Callable[[int, int, int, int], Square]

_MOVES: dict[str, Move] = {
    "half": lambda row, col, bottom, right: (bottom - row, right - col),
    "left-right": lambda row, col, bottom, right: (row, right - col),
    "top-bottom": lambda row, col, bottom, right: (bottom - row, col),
    "quarter": lambda row, col, bottom, right: (col, bottom - row),
    "three-quarters": lambda row, col, bottom, right: (right - col, row),
    "falling": lambda row, col, bottom, right: (col, row),
    "rising": lambda row, col, bottom, right: (right - col, bottom - row),
}

#: Each symmetry names every move that leaves its layouts as they were.
Symmetry = tuple[str, ...]

NONE: Symmetry = ()
HALF_TURN: Symmetry = ("half",)
MIRROR: Symmetry = ("left-right",)
TWO_MIRRORS: Symmetry = ("left-right", "top-bottom", "half")
#: For square boards only.
QUARTER_TURN: Symmetry = ("quarter", "half", "three-quarters")
TWO_DIAGONALS: Symmetry = ("falling", "rising", "half")


def images(symmetry: Symmetry, point: Square, width: int, height: int) -> list[Square]:
    """The point of a grid of that size, then where each move takes it."""
    return [point, *(_MOVES[name](*point, height - 1, width - 1) for name in symmetry)]


def orbits(symmetry: Symmetry, grid: Grid) -> list[tuple[Node, ...]]:
    """For each node, the nodes that the symmetry ties it to, itself included, rising."""
    return [
        tuple(sorted({grid.node(at) for at in images(symmetry, square, grid.width, grid.height)}))
        for square in grid.squares
    ]
