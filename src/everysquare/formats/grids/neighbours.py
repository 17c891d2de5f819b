"""Settles what a line is where it could be a row, by the rows above it and the lines below."""

import re
from itertools import takewhile
from typing import NamedTuple

from everysquare.core.board import MAX_SIDE
from everysquare.formats.cursor import Cursor, TextLine
from everysquare.formats.grammar import (
    CLOSING,
    COMMENT,
    COUNT,
    ONE_NUMBER,
    PADDING,
    SIZE_AND_COUNT,
    heading_of,
    is_one_word,
    is_title,
    reads_as_word,
    sized,
    two_numbers,
    without_comment,
)
from everysquare.formats.grids.cells import (
    LONGEST_ROW,
    has_empty_square,
    is_all_marks,
    is_as_wide,
    is_like_row,
    width_of,
)
from everysquare.formats.marks import HOLE, Heading
from everysquare.formats.readers.links import is_address

_AHEAD = 4096
_TABS_THEN_COMMENT = re.compile(r"( *\t[ \t]*)(?:#|//) *[^\s]")
_NAME = re.compile(r"(?:[A-Z][a-z]{2}|[A-Za-z]{3}.*[1-9])[^.]*")


class Neighbours(NamedTuple):
    #: The rows of the grid so far, and the size that its heading gives.
    rows: list[TextLine]
    size: tuple[int, int] | None
    #: At the lines below.
    cursor: Cursor

    def is_row(self, comment: str, gap: int) -> bool:
        """Whether the comment at the cursor is a row that starts with a hole or a blank."""
        if self.blank_row(comment):
            return True
        if not is_all_marks(row := without_comment(comment)):
            return False
        below = self.cursor.ahead(len(comment) + _AHEAD, blanks=True)[1:]
        touching = list(takewhile(_could_be_row, map(without_comment, below)))
        others = [line for line in touching if not COMMENT.match(line)][:1]
        # Across a blank line, `# 5 5` or `#####` is far more likely a comment than `# . 1` is.
        if not gap or has_empty_square(row):
            others += self._above()
        if not others and self.size:
            return width_of(row) in self.size
        if not others and has_empty_square(row):
            others = [without_comment(line) for line in below if line.strip(" ")][:1]
        return any(is_like_row(row, it) for it in others or filter(has_empty_square, touching))

    def is_nearly_row(self, line: TextLine) -> bool:
        """Whether a comment has two of a row's three signs: marks, empty squares and its width."""
        if len(line.text) > LONGEST_ROW or not line.text.lstrip(PADDING).startswith(HOLE):
            return False
        return is_all_marks(line.text) + has_empty_square(line.text) + self.as_wide(line) > 1

    def blank_row(self, text: str) -> str | None:
        """A table's row of empty squares, if the line is one with a comment at its end."""
        if not (start := _TABS_THEN_COMMENT.match(text)):
            return None
        widths = (without_comment(row).count("\t") for row in self._beside())
        # A tab may also part the comment from the last square.
        return "\t" * next((n for n in widths if 0 <= start[1].count("\t") - n <= 1), 0) or None

    def is_title(self, text: str) -> bool:
        """One word is a title if it has letters with no partner in it or near it, as no row has.

        One that fits the grid is a row all the same if its letters pair up with their other cases,
        and a row with slips in it if they make no word.
        """
        if is_title(text) or is_address(text):
            return True
        if not is_one_word(text):
            return False
        word = text.strip(PADDING)
        lines = [row.text for row in self.rows[-MAX_SIDE:]]
        lines += self.cursor.ahead(MAX_SIDE * (len(text) + 2))
        bare = (without_comment(line).strip(PADDING) for line in lines)
        near = "".join(line for line in bare if not _is_other_title(line, word))
        lone = {sign for sign in set(word) - set(near) if sign.isalpha() and word.count(sign) % 2}
        cased = all(it != it.swapcase() and (word + near).count(it.swapcase()) == 1 for it in lone)
        fits = any(is_as_wide(text, row) for row in self._beside())
        return len(lone) > 1 and not (fits and (cased or not reads_as_word(word)))

    def as_wide(self, line: TextLine) -> bool:
        """Whether a row that touches the line has as many squares."""
        rows, below = [] if line.gap else self._above(), without_comment(self.cursor.peek())
        rows += [below] if is_all_marks(below) and not is_title(below) else []
        return any(is_as_wide(line.text, row, filled=True) for row in rows)

    def heading(self, line: TextLine) -> Heading | None:
        """`7 5` or `7` is a size where a grid may start, and its rows are longer than that."""
        if heading := heading_of(line.text, line.number):
            return heading
        size = _bare_size(line.text)
        if not size or width_of(line.text) > 2 or not self._may_start(line):
            return None
        below = self._next_row()
        wider = width_of(below) > 2 if below else not self.rows and max(size) > 2
        return sized(*size, line.number) if wider else None

    def take_counted_heading(self, line: TextLine) -> Heading | None:
        """A size and a count, on one line or on two, if the rows right below have that size."""
        if one_line := SIZE_AND_COUNT.fullmatch(line.text):
            orders = [(one_line[1], one_line[2])]
        else:
            second = without_comment(self.cursor.peek())
            orders = [(line.text, second), (second, line.text)]
        for size, count in (order for order in orders if COUNT.fullmatch(order[1])):
            said = heading_of(size, line.number)
            heading = said or Heading(size=_bare_size(size), line=line.number)
            if not (heading.size and (self._may_start(line) or (said and size == line.text))):
                continue
            # `5` above `5x5` only gives the size twice.
            twice = said and count == line.text and set(heading.size) == {int(count)}
            least = min(heading.size)
            below = self.cursor.ahead(_AHEAD, blanks=True)[0 if one_line else 1 :][:3]
            rows = filter(is_all_marks, map(without_comment, below))
            fitting = sum(width_of(row) in heading.size for row in rows)
            if fitting == 3 and least > (3 if one_line else 2) and not twice:
                if not one_line:
                    self.cursor.take_line()
                return heading._replace(pairs=int(count))
        return None

    def is_closing(self, line: TextLine) -> bool:
        if not (self.rows and CLOSING.fullmatch(line.text)) or self._next_row():
            return False
        width = width_of(self.rows[-1].text)
        complete = sorted((width, len(self.rows))) == sorted(self.size or ())
        return complete or width != width_of(line.text)

    def only_comments_follow(self) -> bool:
        return all(map(COMMENT.match, self.cursor.ahead(_AHEAD)))

    def _may_start(self, line: TextLine) -> bool:
        if not self.rows:
            return not self.size
        # Even if the grid above is short, lest one bad board take the next with it.
        return bool(line.gap or (self.size and width_of(self.rows[0].text) > 2))

    def _above(self) -> list[str]:
        return [row.text for row in self.rows[-1:]]

    def _beside(self) -> list[str]:
        return self._above() + list(filter(None, [self._next_row()]))

    def _next_row(self) -> str | None:
        lines = (without_comment(it) for it in self.cursor.ahead(_AHEAD) if not COMMENT.match(it))
        return next((line for line in lines if not is_title(line)), None)


def _bare_size(text: str) -> tuple[int, int] | None:
    one = ONE_NUMBER.fullmatch(text)
    return (int(one[1]), int(one[1])) if one else two_numbers(text)


def _could_be_row(text: str) -> bool:
    return is_all_marks(text) and not (text.isalpha() and is_one_word(text) and reads_as_word(text))


def _is_other_title(line: str, word: str) -> bool:
    """Whether `line` is another board's title, whose letters would pass for partners."""
    is_name = bool(_NAME.fullmatch(line)) and (len(line) != len(word) or line[:3] == word[:3])
    return is_name or is_title(line)
