"""JSON in running text: one object, JSON Lines or an array, read a board at a time."""

import json
import re
from collections.abc import Iterator
from typing import Any

from everysquare.core.errors import BoardError
from everysquare.formats.board_json import from_json
from everysquare.formats.cursor import Cursor, TextLine
from everysquare.formats.entry import Entry, Found, attempt, located, quoted
from everysquare.formats.grammar import without_comment
from everysquare.formats.marks import Heading

MAX_DEPTH = 64
#: Brackets, quotes and commas in one board. The fullest 64×64 board has about 140,000.
MAX_MARKS = 500_000

#: An opening bracket, unless it opens a title such as `[Easy]`.
_START = re.compile(r"""[ \t]*(?:\{\s*(?:["'}/]|\w+\s*:|\Z)|\[\s*(?:[\[\]{"]|\d+,|\Z))""")
#: What is left of a board that has lost its start.
_KEY = re.compile(r'"(?:id|game|clues)"\s*:')

_MARK = re.compile(r'\\.|["\[\]{},]')
_GAP = re.compile(r"\s+|#.*")
_OPEN, _COMMA, _CLOSE = re.compile(r"\["), re.compile(","), re.compile(r"\]")
_LINE_END = re.compile(r"[ \t,]*\n?")


def claims(cursor: Cursor) -> bool:
    return cursor.sees(_START) or _KEY.search(without_comment(cursor.peek())) is not None


def read(cursor: Cursor, heading: Heading) -> Iterator[Found]:
    if not cursor.sees(_START):
        raise _not_json(cursor.take_line())
    _skip_gaps(cursor)
    yield from _read_array(cursor) if cursor.skip(_OPEN) else [_read_board(cursor)]
    cursor.skip(_LINE_END)


def damaged(titles: list[TextLine]) -> list[BoardError]:
    """Prose among JSON boards is more likely a damaged board than a title."""
    return [_not_json(line) for line in titles if not line.text.startswith("```")]


def _not_json(line: TextLine) -> BoardError:
    return BoardError(f"Line {line.number}: {quoted(line.text.strip())} is not a JSON board.")


def _read_array(cursor: Cursor) -> Iterator[Found]:
    number = 0
    _skip_gaps(cursor)
    while not cursor.skip(_CLOSE):
        number += 1
        yield _read_board(cursor, f", board {number}")
        _skip_gaps(cursor)
        if not (cursor.skip(_COMMA) or cursor.sees(_CLOSE)):
            raise BoardError(f"Line {cursor.line}: the JSON array needs a comma or its closing ].")
        _skip_gaps(cursor)


def _read_board(cursor: Cursor, which: str = "") -> Found:
    where = f"Line {cursor.line}{which}"
    with located(where):
        end = _end_of_value(cursor)
    return attempt(_board, _read_value(cursor, end), where)


def _board(value: Any, where: str) -> Entry:
    with located(where):
        return Entry(from_json(value))


def _end_of_value(cursor: Cursor) -> int:
    """Match the brackets first, since the parser would recurse and allocate without limit."""
    depth, in_string = 0, False
    for seen, match in enumerate(_MARK.finditer(cursor.text, cursor.position)):
        mark = match[0]
        if seen > MAX_MARKS:
            raise BoardError(f"The JSON of one board is past the limit of {MAX_MARKS} marks.")
        if mark == '"':
            in_string = not in_string
        elif in_string:
            continue
        elif mark in "[{":
            depth += 1
            if depth > MAX_DEPTH:
                raise BoardError(f"The JSON is nested deeper than the limit of {MAX_DEPTH}.")
        elif mark in "]}":
            depth -= 1
            if depth <= 0:
                return match.end()
    return len(cursor.text)


def _read_value(cursor: Cursor, end: int) -> Any:
    try:
        value, length = json.JSONDecoder().raw_decode(cursor.text[cursor.position : end].rstrip())
    except json.JSONDecodeError as error:
        at = cursor.position + error.pos
        line, column = cursor.line + error.lineno - 1, at - cursor.text.rfind("\n", 0, at)
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        cause = "it is cut short" if error.pos >= len(error.doc) else cause
        raise BoardError(f"Line {line}, column {column}: the JSON is broken ({cause}).") from None
    except ValueError:
        raise BoardError(f"Line {cursor.line}: the JSON holds too long a number.") from None
    cursor.move_to(cursor.position + length)
    return value


def _skip_gaps(cursor: Cursor) -> None:
    while cursor.skip(_GAP):
        pass
