"""Boards as text: a heading, then a grid, in a frame if there are walls or warps to show."""

from everysquare.core.board import Board, dot_label
from everysquare.formats.characters.canvas import TEXT
from everysquare.formats.characters.tilings import Frame, Honeycomb
from everysquare.formats.marks import BRIDGE, HOLE


def level_word(board: Board) -> str | None:
    """The board's level, if it is fit to show. JSON may have given any text as one."""
    level = board.level or ""
    plain = level.isascii() and level.isalpha() and level.islower() and len(level) <= 12
    return level if plain else None


def heading(board: Board, times: str = "x") -> str:
    """Such as `Zipgame 6x6 medium (tricky)`."""
    size = f"{board.width}{times}{board.height}"
    grade = board.grade and f"({board.grade})"
    return " ".join(filter(None, [board.kind.title, size, level_word(board), grade]))


def to_text(board: Board) -> str:
    labels = _labels(board)
    size = max(map(len, labels.values()))
    rows = [["."] * board.width for _ in range(board.height)]
    signs = dict.fromkeys(board.holes, HOLE) | dict.fromkeys(board.bridges, BRIDGE)
    for (row, col), mark in (signs | {cell: labels[value] for cell, value in board.clues}).items():
        rows[row][col] = mark
    rows = [[mark.rjust(size) for mark in marks] for marks in rows]
    if not (board.hexagonal or board.walls or board.warps):
        return "\n".join([heading(board), *map(" ".join, rows)])
    tiling = (Honeycomb if board.hexagonal else Frame)(board.grid, size + 3, TEXT)
    tiling.draw_grid()
    for row, col in board.grid.squares:
        tiling.canvas.put((tiling.centre((row, col))[0], tiling.pitch * col + 2), rows[row][col])
    return "\n".join([heading(board), *filter(None, tiling.canvas.lines())])


def _labels(board: Board) -> dict[int, str]:
    values = {value for _, value in board.clues}
    # Small letters read back as labels of their own only if one stands beside its capital.
    both_cases = max(values) <= 52 and any(value + 26 in values for value in values)
    lettered = board.kind.paired and (max(values) <= 26 or both_cases)
    return {value: dot_label(value) if lettered else str(value) for value in values}
