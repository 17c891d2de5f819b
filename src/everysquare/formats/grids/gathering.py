"""Sorts lines into rows and prose, and holds the rows until it is clear where their boards end."""

import re
from collections.abc import Iterator

from everysquare.core.board import MAX_SIDE
from everysquare.formats.cursor import Cursor, TextLine
from everysquare.formats.entry import Entry, Found
from everysquare.formats.grammar import (
    COMMENT,
    two_numbers,
    without_comment,
)
from everysquare.formats.grids.neighbours import Neighbours
from everysquare.formats.grids.parting import read_grids, without_spacers
from everysquare.formats.marks import too_tall
from everysquare.formats.prose import Prose, speaks_of_rules

#: Enough rows for two of the largest boards.
_MAX_HELD = 2 * MAX_SIDE + 2
_REST_OF_GRID = re.compile(r"(?:[ \t]*\S.*\n?)*+")


class Gatherer:
    def __init__(self, cursor: Cursor, prose: Prose) -> None:
        self._cursor = cursor
        self._prose = prose
        self._rows: list[TextLine] = []
        self._gap = 0
        #: Of lines that were passed over among the rows, or just below them.
        self._warnings: list[str] = []

    def skip_to_text(self) -> Iterator[Found]:
        """Move past blank lines and comments, and yield any boards that those bring to an end."""
        cursor = self._cursor
        self._gap = cursor.skip_blank_lines()
        while cursor.sees(COMMENT) and not self._neighbours().is_row(cursor.peek(), self._gap):
            line = TextLine(cursor.line, cursor.peek(), self._gap)
            cursor.skip(COMMENT)
            # After a gap it speaks of the next board, if there is one.
            heads_next = self._rows and self._gap and speaks_of_rules(line.text)
            if heads_next and not self._neighbours().only_comments_follow():
                yield from self.end()
            self._prose.heed(line)
            if self._neighbours().is_nearly_row(line):
                self._warn(f"Line {line.number} is read as a comment, not as a row with holes.")
            self._gap += cursor.skip_blank_lines()

    def take_line(self) -> Iterator[Found]:
        """Take the line at the cursor, and yield any boards that it brings to an end."""
        whole, near = self._cursor.take_line(self._gap), self._neighbours()
        line = whole._replace(text=near.blank_row(whole.text) or without_comment(whole.text))
        if heading := near.take_counted_heading(line) or near.heading(line):
            yield from self.end()
            yield from self._prose.add_heading(heading)
            self._prose.heed(whole)
        elif near.is_closing(line):
            yield from self.end()
        elif near.is_title(line.text):
            if line.gap:
                yield from self.end()
            if near.as_wide(line) and not line.text.startswith("```"):
                self._warn(f"Line {line.number} is as wide as the grid, but is read as a title.")
            yield from self.end()
            self._prose.add_title(whole)
            self._prose.heed(whole)
        elif line.text.strip(" "):
            yield from self._hold(line)
            if line.text != whole.text:
                self._prose.heed(whole._replace(text=whole.text[len(line.text) :]))

    def end(self) -> Iterator[Found]:
        """The boards in the rows held."""
        rows, self._rows = self._rows, []
        boards = read_grids(rows, self._prose.heading, self._prose.no_heading)
        if boards and isinstance(boards[-1], Entry):
            boards[-1] = boards[-1].warned(*self._warnings)
        self._warnings = []
        return self._prose.applied_to(boards)

    def _neighbours(self) -> Neighbours:
        return Neighbours(self._rows, self._prose.heading.size, self._cursor)

    def _warn(self, warning: str) -> None:
        if self._rows and not self._gap:
            self._warnings = [*self._warnings[:4], warning]
        else:
            self._prose.warn(warning)

    def _hold(self, row: TextLine) -> Iterator[Found]:
        self._rows.append(row)
        if len(self._rows) <= _MAX_HELD:
            return
        rows = without_spacers(self._rows)
        if not rows or rows[-1].number != row.number:
            rows.append(row)
        # A gap below a size line parts nothing.
        cuts = [at for at in range(1, len(rows)) if not _is_size(rows[at - 1])]
        gap, cut = max(((rows[at].gap, at) for at in cuts), default=(0, 0))
        if gap:
            self._rows, rows = rows[:cut], rows[cut:]
            yield from self.end()
        elif len(rows) > _MAX_HELD:
            yield from self._prose.applied_to([too_tall(rows[0].number)])
            self._cursor.skip(_REST_OF_GRID)
            rows = []
        self._rows = rows


def _is_size(row: TextLine) -> bool:
    return row.gap > 0 and two_numbers(row.text) is not None
