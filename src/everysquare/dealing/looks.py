"""What makes a board look designed, or dull."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from everysquare.core.board import Board
from everysquare.core.grid import Grid, Square

_HEADINGS = ((0, 1), (1, 0), (1, 1), (1, -1))


def huddled(squares: Collection[Square]) -> bool:
    """Whether three of the squares share a 2×2 block."""
    return any(
        ((row, col - 1) in squares or (row, col + 1) in squares)
        and ((row - 1, col) in squares or (row + 1, col) in squares)
        for row, col in squares
    )


def lined_up(squares: Collection[Square]) -> int:
    """How many of the squares stand in evenly spaced rows, columns or diagonals of three."""
    in_line: set[Square] = set()
    for row, col in squares:
        for down, across in (*_HEADINGS, (0, 2), (2, 0)):
            before, after = (row - down, col - across), (row + down, col + across)
            if before in squares and after in squares:
                in_line.update((before, (row, col), after))
    return len(in_line)


def clumped(board: Board) -> bool:
    """Whether the clues keep to one part of the board.

    They must reach into every quarter, and span all but at most one of the rows and of the columns.
    The middle row and column of an odd board count for no quarter.
    """
    rows = [2 * row - (board.height - 1) for (row, _), _ in board.clues]
    cols = [2 * col - (board.width - 1) for (_, col), _ in board.clues]
    quarters = {(row > 0, col > 0) for row, col in zip(rows, cols, strict=True) if row and col}
    return (
        len(quarters) < 4
        or max(rows) - min(rows) < 2 * (board.height - 2)
        or max(cols) - min(cols) < 2 * (board.width - 2)
    )


def turns(line: Sequence[Square], grid: Grid) -> int:
    sides = [grid.side_towards(a, b) for a, b in pairwise(line)]
    return sum(before != after for before, after in pairwise(sides))


def mostly_straight(lines: Sequence[Sequence[Square]], grid: Grid) -> bool:
    """Whether over a third of the lines never bend, or there is under one bend in five squares."""
    bends = [turns(line, grid) for line in lines]
    return 3 * bends.count(0) > len(lines) or 5 * sum(bends) < sum(map(len, lines))
