"""Boards as text: a heading, then a grid, in a frame if there are walls to show."""

from everysquare.core.board import Board, dot_label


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
    for (row, col), value in board.clues:
        rows[row][col] = labels[value]
    rows = [[mark.rjust(size) for mark in marks] for marks in rows]
    lines = _framed(board, rows, size) if board.walls else [" ".join(marks) for marks in rows]
    return "\n".join([heading(board), *lines])


def _labels(board: Board) -> dict[int, str]:
    values = {value for _, value in board.clues}
    # Small letters read back as labels of their own only if one stands beside its capital.
    both_cases = max(values) <= 52 and any(value + 26 in values for value in values)
    lettered = board.kind.paired and (max(values) <= 26 or both_cases)
    return {value: dot_label(value) if lettered else str(value) for value in values}


def _framed(board: Board, rows: list[list[str]], size: int) -> list[str]:
    walls = set(board.walls)
    wall, gap = "-" * (size + 2) + "+", " " * (size + 2) + "+"
    lines = ["+" + wall * board.width]
    for row, marks in enumerate(rows):
        squares, below = "|", "+"
        for col, mark in enumerate(marks):
            walled = col == board.width - 1 or ((row, col), (row, col + 1)) in walls
            squares += f" {mark} " + ("|" if walled else " ")
            walled = row == board.height - 1 or ((row, col), (row + 1, col)) in walls
            below += wall if walled else gap
        lines += [squares, below]
    return lines
