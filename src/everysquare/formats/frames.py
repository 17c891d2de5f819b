"""Grids in a frame, which is how text shows walls.

+---+---+---+
| 1   .   . |
+   +---+   +
| 2   . | . |
+---+---+---+
"""

import re
from itertools import pairwise

from everysquare.core.board import MAX_SIDE
from everysquare.core.errors import BoardError
from everysquare.core.grid import Link
from everysquare.formats.cursor import Cursor, TextLine
from everysquare.formats.entry import Entry, quoted
from everysquare.formats.marks import Heading, Row, board_from, too_tall
from everysquare.formats.titles import COMMENT, without_comment

FRAME_START = re.compile(r"[ \t]*\+-[-+]*\+[ \t]*(?:#|\n|\Z)")

_SQUARES = re.compile(r"[ \t]*\|")
_BLANKS = re.compile(r"\s*\n")


def read_frame(cursor: Cursor, heading: Heading) -> Entry:
    top = _take(cursor)
    posts = [at for at, mark in enumerate(top.text) if mark == "+"]
    rows: list[Row] = []
    walls: list[Link] = []
    below: list[Link] = []
    while cursor.sees(_SQUARES):
        if len(rows) == MAX_SIDE:
            raise too_tall(top.number)
        row, squares = len(rows), _take(cursor)
        _check_fit(squares, top, "|")
        border = _take(cursor)
        _check_fit(border, top, "+")
        rows.append(Row(squares.number, _between(squares, posts)))
        walls += below + [((row, col), (row, col + 1)) for col in _walls_beside(squares, posts)]
        below = [((row, col), (row + 1, col)) for col in _walls_below(border, posts)]
    width, height = len(posts) - 1, len(rows)
    if len(below) < width:
        raise BoardError(f"Line {top.number}: the frame that starts here is not closed below.")
    # A wall on every side of every square is a table's ruling, unless a size vouches for it.
    ruled = len(walls) == 2 * width * height - width - height and not heading.size
    return board_from(rows, heading, () if ruled else walls)


def _take(cursor: Cursor) -> TextLine:
    number, text, _ = cursor.take_line()
    while cursor.skip(_BLANKS) or cursor.skip(COMMENT):
        pass
    return TextLine(number, without_comment(text).strip())


def _check_fit(line: TextLine, top: TextLine, end: str) -> None:
    if not (len(line.text) == len(top.text) and line.text[0] == line.text[-1] == end):
        raise BoardError(
            f"Line {line.number} does not fit the frame: it must start and end with {end} "
            f"and be as long as line {top.number}."
        )


def _between(line: TextLine, posts: list[int]) -> list[str]:
    return [line.text[left + 1 : right].strip() for left, right in pairwise(posts)]


def _walls_beside(squares: TextLine, posts: list[int]) -> list[int]:
    signs = [squares.text[post] for post in posts[1:-1]]
    for col, sign in enumerate(signs):
        if sign not in " |":
            raise BoardError(
                f"Line {squares.number}: {quoted(sign)} stands between columns {col + 1} and "
                f"{col + 2}, where only a space or a wall (|) may."
            )
    return [col for col, sign in enumerate(signs) if sign == "|"]


def _walls_below(border: TextLine, posts: list[int]) -> list[int]:
    signs = _between(border, posts)
    for col, sign in enumerate(signs):
        if sign.strip("-"):
            raise BoardError(
                f"Line {border.number}: {quoted(sign)} stands below column {col + 1}, "
                "where only spaces or a wall (---) may."
            )
    return [col for col, sign in enumerate(signs) if sign]
