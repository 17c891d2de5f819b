"""Finds the boards in a text, whatever mix of formats it holds."""

import re
from contextlib import nullcontext

from everysquare.core.board import MAX_SIDE, Board
from everysquare.core.errors import BoardError
from everysquare.core.kinds import Kind, kind_of
from everysquare.formats.cursor import Cursor, TextLine
from everysquare.formats.encoding import check_length, tidy
from everysquare.formats.entry import Entry, located, quoted
from everysquare.formats.frames import FRAME_START, read_frame
from everysquare.formats.grids import read_grids, split_marks, without_spacers
from everysquare.formats.json_text import JSON_START, read_json
from everysquare.formats.links import board_words, from_word, is_address
from everysquare.formats.marks import Heading, too_tall
from everysquare.formats.titles import (
    BLOCKED_ROW,
    COMMENT,
    heading_of,
    is_stranger,
    is_title,
    may_be_title,
    sized,
    two_numbers,
    without_comment,
)

#: Rows held back until it is clear where their boards end: enough for two of the largest.
_MAX_HELD = 2 * MAX_SIDE + 2
_MAX_TITLES = 1000
_JSON_KEY = re.compile(r'"(?:id|game|clues)"\s*:')
_ONE_NUMBER = re.compile(r"\s*([1-9][0-9]?) *")


def parse(text: str, game: str | None = None) -> list[Board]:
    """Every board in `text`. `game` says how to read grids; other formats name their own."""
    return [entry.board for entry in read(text, game)]


def read(text: str, game: str | None = None) -> list[Entry]:
    check_length(len(text))
    return _Reader(Cursor(tidy(text)), None if game is None else kind_of(game)).read()


class _Reader:
    def __init__(self, cursor: Cursor, kind: Kind | None) -> None:
        self.cursor = cursor
        self.entries: list[Entry] = []
        self.no_heading = Heading(kind)
        self.heading = self.no_heading
        self.rows: list[TextLine] = []
        #: The lines of prose since the last board.
        self.titles: list[TextLine] = []
        self.after_json = False

    def read(self) -> list[Entry]:
        cursor, gap = self.cursor, 0
        while not cursor.at_end():
            gap += cursor.skip_blank_lines()
            if self._skip_comment():
                continue
            if cursor.sees(JSON_START):
                self._end_grids()
                self._check_no_lost_json()
                self._add(read_json(cursor))
                self.after_json = True
            elif cursor.sees(FRAME_START):
                self._end_grids()
                self._add([read_frame(cursor, self.heading)])
            else:
                self._read_line(cursor.take_line(gap))
            gap = 0
        self._end_grids()
        self._check_no_lost_json()
        if self.heading.size:
            raise BoardError(f"Line {self.heading.line} gives a size, but no grid follows it.")
        if not self.entries:
            raise self._nothing_found()
        return self.entries

    def _read_line(self, line: TextLine) -> None:
        text = without_comment(line.text)
        if _JSON_KEY.search(text):
            raise _not_json(line)
        if words := board_words(text):
            self._end_grids()
            alone = line.number == 1 and self.cursor.at_end()
            with nullcontext() if alone else located(f"Line {line.number}"):
                self._add([from_word(word) for word in words])
        elif heading := heading_of(text, line.number) or self._bare_size(text, line):
            self._end_grids()
            self._take_heading(heading)
        elif self._is_title(text):
            self._end_grids()
            self.titles.append(line)
            if len(self.titles) > _MAX_TITLES:
                raise BoardError(
                    f"Line {self.titles[0].number} starts more than the limit of {_MAX_TITLES} "
                    "lines of text with no board among them."
                )
        elif text.strip(" "):
            self._hold(TextLine(line.number, text, line.gap))

    def _is_title(self, text: str) -> bool:
        if is_title(text) or is_address(text):
            return True
        if not may_be_title(text):
            return False
        above = [row.text for row in self.rows[-MAX_SIDE:]]
        return is_stranger(text, above + self.cursor.ahead(MAX_SIDE * (len(text) + 2)))

    def _bare_size(self, text: str, line: TextLine) -> Heading | None:
        """Read `7 5` or `7` as a size, where a grid may start and its rows are longer than that."""
        one = _ONE_NUMBER.fullmatch(text)
        size = (int(one[1]), int(one[1])) if one else two_numbers(text)
        if not size or _width(text) > 2:
            return None
        if self.rows:
            complete = len(self.rows) in (self.heading.size or ())
            if not (line.gap or (complete and _width(self.rows[-1].text) > 2)):
                return None
        elif self.heading.size:
            return None
        below = self._next_row()
        wider = _width(below) > 2 if below else not self.rows and max(size) > 2
        return sized(*size, line.number) if wider else None

    def _next_row(self) -> str | None:
        lines = (
            without_comment(line) for line in self.cursor.ahead(4096) if not COMMENT.match(line)
        )
        return next((line for line in lines if not is_title(line)), None)

    def _skip_comment(self) -> bool:
        """Dropping a row that starts with a blocked square would leave another board, unnoticed."""
        if match := BLOCKED_ROW.match(self.cursor.text, self.cursor.position):
            beside = self.rows[-1].text if self.rows else self._next_row()
            row = match[0].rstrip("\n")
            marks = split_marks([row])[0]
            if beside and len(marks) == _width(beside) and all(len(mark) < 3 for mark in marks):
                raise BoardError(
                    f"Line {self.cursor.line}: # starts a comment, but this looks like a row, "
                    "and a square cannot be blocked out."
                )
        return self.cursor.skip(COMMENT)

    def _take_heading(self, new: Heading) -> None:
        old = self.heading
        if old.size and new.size and sorted(old.size) != sorted(new.size):
            raise BoardError(f"Line {old.line} gives a size, but no grid follows it.")
        self.heading = Heading(
            self.no_heading.kind or new.kind or old.kind,
            new.level or old.level,
            new.size or old.size,
            new.line if new.size else old.line,
        )
        if new.kind and new.kind is not self.heading.kind:
            # The level belongs to the game that was overruled.
            self.heading = self.heading._replace(level=None)

    def _hold(self, row: TextLine) -> None:
        self.rows.append(row)
        if len(self.rows) <= _MAX_HELD:
            return
        rows = without_spacers(self.rows)
        if not rows or rows[-1].number != row.number:
            rows.append(row)
        # A gap below a size line parts nothing.
        cuts = [at for at in range(1, len(rows)) if not _is_size(rows[at - 1])]
        gap, cut = max(((rows[at].gap, at) for at in cuts), default=(0, 0))
        if gap:
            self.rows, rows = rows[:cut], rows[cut:]
            self._end_grids()
        elif len(rows) > _MAX_HELD:
            raise too_tall(rows[0].number)
        self.rows = rows

    def _end_grids(self) -> None:
        rows, self.rows = self.rows, []
        if entries := read_grids(rows, self.heading, self.no_heading):
            self._add(entries)

    def _add(self, entries: list[Entry]) -> None:
        self.entries += entries
        self.heading = self.no_heading
        self.titles = []
        self.after_json = False

    def _check_no_lost_json(self) -> None:
        """Prose among JSON boards is more likely a damaged board than a title."""
        for line in self.titles if self.after_json else ():
            if not line.text.startswith("```"):
                raise _not_json(line)

    def _nothing_found(self) -> BoardError:
        if not self.titles:
            return BoardError("The input holds no board.")
        number, text, _ = self.titles[0]
        return BoardError(
            f"The input holds no board: line {number}, {quoted(text.strip())}, "
            "is not a row of a grid, an id, a link to a board or JSON."
        )


def _not_json(line: TextLine) -> BoardError:
    return BoardError(f"Line {line.number}: {quoted(line.text.strip())} is not a JSON board.")


def _is_size(row: TextLine) -> bool:
    return row.gap > 0 and two_numbers(row.text) is not None


def _width(row: str) -> int:
    return len(split_marks([row])[0])
