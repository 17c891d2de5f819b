"""Grids in a frame, which is how text shows walls and warps. Axes round it are passed over.

    0   1   2
  +---+---+---+
0 ~ 1   .   . ~
  +   +---+   +
1 | 2   . | . |
  +---+---+---+
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from everysquare.core.board import MAX_SIDE
from everysquare.core.errors import BoardError
from everysquare.core.grid import Link, Square
from everysquare.formats.axes import board_from_table, is_axis
from everysquare.formats.cursor import Cursor, TextLine
from everysquare.formats.entry import Entry, Found, attempt, quoted
from everysquare.formats.grammar import COMMENT
from everysquare.formats.marks import HOLE, WARP, Heading, Row, board_from, too_tall

_TOP = r"[ \t]*[+┌][-~─][-+~─┬]*[+┐][ \t]*(?:#|\n|\Z)"
_START = re.compile(_TOP)
_AXIS = re.compile(r"(?:[ \t]+\w{1,2}){2,64}[ \t]*(?:\n|\Z)")
_AXIS_AND_TOP = re.compile(rf"{_AXIS.pattern}\s*{_TOP}")
_ROW_NUMBER = re.compile(r"[ \t]*(?:\w{1,2}[ \t]*)?(?=[|~│](?!~~))")
#: What may stand to the right of the frame: a row's number, and a comment.
_MARGIN = re.compile(r"(?:\s+\w{1,2})?(?:\s+#.*)?")
_BLANKS = re.compile(r"\s*\n")
_ASCII = str.maketrans("─│┌┬┐├┼┤└┴┘", "-|+++++++++")


def claims(cursor: Cursor) -> bool:
    return cursor.sees(_START) or (cursor.sees(_AXIS_AND_TOP) and _sees_axis(cursor))


def read(cursor: Cursor, heading: Heading) -> Iterator[Found]:
    if not cursor.sees(_START):
        _take(cursor)
    lines = [_take(cursor)]
    while cursor.skip(_ROW_NUMBER):
        if len(lines) > 2 * MAX_SIDE:
            raise too_tall(lines[0].number)
        lines += _take(cursor), _take(cursor)
    if cursor.line == lines[-1].number + 1 and _sees_axis(cursor):
        cursor.take_line()
    yield attempt(_frame, lines, heading)


def _sees_axis(cursor: Cursor) -> bool:
    return cursor.sees(_AXIS) and is_axis(cursor.peek().split())


def _take(cursor: Cursor) -> TextLine:
    number, text, _ = cursor.take_line()
    while cursor.skip(_BLANKS) or cursor.skip(COMMENT):
        pass
    return TextLine(number, text.strip().translate(_ASCII))


def _frame(lines: list[TextLine], heading: Heading) -> Entry:
    top = lines[0]._replace(text=lines[0].text.partition("#")[0].strip())
    posts = [at for at, mark in enumerate(top.text) if mark == "+"]
    rows: list[Row] = []
    walls: list[Link] = []
    warps: list[Link] = []
    below: list[Link] = []
    border = top
    for row, pair in enumerate(zip(lines[1::2], lines[2::2], strict=True)):
        squares, border = _fitted(pair[0], top, "|" + WARP), _fitted(pair[1], top, "+")
        marks = _between(squares, posts)
        rows.append(Row(squares.number, marks))
        walls += below + [((row, col), (row, col + 1)) for col in _walls_beside(squares, posts)]
        last = pair[1] is lines[-1]
        below = [((row, col), (row + 1, col)) for col in _walls_below(border, posts, last)]
        held = [(row, col) for col, mark in enumerate(marks) if mark != HOLE]
        warps += _warp(squares.text[0], squares.text[-1], held, squares.number, f"row {row + 1}")
    width, height = len(posts) - 1, len(rows)
    if len(below) < width:
        raise BoardError(f"Line {top.number}: the frame that starts here is not closed below.")
    for col, ends in enumerate(zip(_between(top, posts), _between(border, posts), strict=True)):
        held = [(row, col) for row in range(height) if rows[row].marks[col] != HOLE]
        warps += _warp(*ends, held, top.number, f"column {col + 1}")
    # A wall on every side of every square is a table's ruling, unless a size vouches for it.
    ruled = len(walls) == 2 * width * height - width - height and not heading.size
    if ruled and not warps:
        return board_from_table(rows, heading)
    return board_from(rows, heading, walls=() if ruled else walls, warps=warps)


def _fitted(line: TextLine, top: TextLine, ends: str) -> TextLine:
    text, margin = line.text[: len(top.text)], line.text[len(top.text) :]
    fits = len(text) == len(top.text) and text[0] in ends and text[-1] in ends
    if not (fits and _MARGIN.fullmatch(margin)):
        raise BoardError(
            f"Line {line.number} does not fit the frame: it must start and end with {ends[0]} "
            f"and be as long as line {top.number}."
        )
    return line._replace(text=text)


def _between(line: TextLine, posts: list[int]) -> list[str]:
    return [line.text[left + 1 : right].strip() for left, right in pairwise(posts)]


def _warp(start: str, end: str, squares: list[Square], line: int, name: str) -> list[Link]:
    if WARP not in start + end:
        return []
    if not (WARP in start and WARP in end and squares):
        raise BoardError(f"Line {line}: the warp in {name} needs squares, and {WARP} at both ends.")
    return [(squares[0], squares[-1])]


def _walls_beside(squares: TextLine, posts: list[int]) -> list[int]:
    signs = [squares.text[post] for post in posts[1:-1]]
    for col, sign in enumerate(signs):
        if sign not in " |":
            raise BoardError(
                f"Line {squares.number}: {quoted(sign)} stands between columns {col + 1} and "
                f"{col + 2}, where only a space or a wall (|) may."
            )
    return [col for col, sign in enumerate(signs) if sign == "|"]


def _walls_below(border: TextLine, posts: list[int], last: bool) -> list[int]:
    signs = _between(border, posts)
    for col, sign in enumerate(signs):
        if sign.strip("-" + WARP * last):
            raise BoardError(
                f"Line {border.number}: {quoted(sign)} stands below column {col + 1}, "
                "where only spaces or a wall (---) may."
            )
    return [col for col, sign in enumerate(signs) if sign]
