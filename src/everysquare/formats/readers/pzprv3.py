"""The files that puzz.link saves, and the `?pzprv3/` links that hold one, with `/` for a newline.

Under `pzprv3` stand the genre, the height, the width, for arukone its rule, and the rows. What
follows is the solver's own drawing, trials and history, which are passed over.
"""

import re
from collections.abc import Iterator

from everysquare.core.board import Clue, check_size, dot_label
from everysquare.core.errors import BoardError
from everysquare.core.grid import place
from everysquare.formats.addresses import unescaped
from everysquare.formats.cursor import Cursor
from everysquare.formats.entry import Entry, Found, attempt, located, numbered_pairs, quoted
from everysquare.formats.marks import Heading
from everysquare.formats.puzzlink import check_genre, unlabelled_dot

_VERSION = r"pzprv3(?:\.[0-9]+)?"
_FILE = re.compile(rf"[ \t]*{_VERSION}[ \t]*\n")
_LINK = re.compile(rf"(?:^|[?&\s]){_VERSION}(?:/|%2[Ff]|%0[Aa])([^>)\]\"'`&#]*)")
_TAIL = re.compile(r"\s*(?:(?:info|history):\{(?:.*\}[ \t]*$|[\s\S]*?^\})|http://\S*)", re.M)
#: Heads a copy of the rows and the drawing, as they were before a trial.
_TRIAL = re.compile(r"\s*TrialData\([0-9]+\)[ \t]*\n?")
_LETTERS = {dot_label(value): value for value in range(1, 53)}
_RULES = ("passallcell", "allowempty")


def claims(cursor: Cursor) -> bool:
    return cursor.sees(_FILE) or _LINK.search(cursor.peek()) is not None


def read(cursor: Cursor, heading: Heading) -> Iterator[Found]:
    is_file, top = cursor.sees(_FILE), cursor.take_line()
    if not is_file:
        for link in _LINK.findall(top.text):
            lines = re.split(r"[/\n]", unescaped(link).replace("_", " ").replace("+", " "))
            yield attempt(_puzzle, lines, top.number)
        return
    body = _take_body(cursor, [])
    yield attempt(_puzzle, body, top.number)
    while cursor.skip(_TRIAL):
        _take_body(cursor, body[:3])
    while cursor.skip(_TAIL):
        pass


def _take_body(cursor: Cursor, lines: list[str]) -> list[str]:
    """Add as many lines as the size calls for, so that a grid below is left alone."""
    while True:
        height = int(lines[1]) if lines[2:] and re.fullmatch("[0-9]{1,2}", lines[1]) else 0
        clues_end = 3 + height + any(line in _RULES for line in lines[3:4])
        if len(lines) >= clues_end + max(0, 2 * height - 1):
            return lines
        # Blank lines may stray among the clues, but one ends the drawing, which may be left out.
        if len(lines) < clues_end:
            cursor.skip_blank_lines()
        if not cursor.peek().strip() or any(map(cursor.sees, (_FILE, _TAIL, _TRIAL))):
            return lines
        lines.append(cursor.take_line().text.strip())


def _puzzle(lines: list[str], number: int) -> Entry:
    with located(f"Line {number}"):
        genre, down, across, *rows = [line.strip() for line in (*lines, "", "", "")]
        check_genre(genre, "pzprv3 data")
        if not re.fullmatch("[0-9]{1,9} [0-9]{1,9}", f"{down} {across}"):
            raise BoardError("The pzprv3 data needs a height and a width below its genre.")
        width, height = int(across), int(down)
        check_size(width, height)
        rule = rows.pop(0) if rows and rows[0] in _RULES else None
        rows += [""] * height
        dots = [dot for row in range(height) for dot in _dots(rows[row].split(), row, width)]
        entry = numbered_pairs(width, height, dots)
    # arukone shows letters, as we do.
    labels = None if genre == "arukone" else entry.labels
    return entry._replace(labels=labels, allows_empty=rule != "passallcell")


def _dots(marks: list[str], row: int, width: int) -> Iterator[Clue]:
    if len(marks) != width:
        raise BoardError(f"The pzprv3 data has {len(marks)} squares in row {row + 1}, not {width}.")
    for col, mark in enumerate(marks):
        if mark == "-":
            raise unlabelled_dot("pzprv3 data", (row, col))
        if mark in _LETTERS or re.fullmatch("[0-9]{1,9}", mark):
            yield Clue((row, col), _LETTERS.get(mark) or int(mark))
        elif mark != ".":
            raise BoardError(f"The pzprv3 data has a stray {quoted(mark)} at {place((row, col))}.")
