"""Reads the lines of one bare grid."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from everysquare.core.errors import BoardError
from everysquare.formats.axes import board_from_table
from everysquare.formats.cursor import TextLine
from everysquare.formats.entry import Entry, attempt
from everysquare.formats.grammar import PADDING, two_numbers
from everysquare.formats.grids.cells import split_marks
from everysquare.formats.marks import HOLE, Heading, Row

#: A comment such as `# 3`, which could also be a hole and a clue.
_SHORT_COMMENT = re.compile(r"(?<!\S)#[ \t]*(?:(?!0\b)[^\W_]+[ \t]*){1,4}+$")


def read_grid(lines: Sequence[TextLine], heading: Heading) -> Entry:
    """A # that may start a comment is a hole, unless the board is only whole or square without."""
    holed = attempt(_read, lines, heading)
    if isinstance(holed, BoardError) or not (heading.size or _is_square(holed)):
        for doubtful, rows in _without_comments(lines, isinstance(holed, BoardError)):
            plain = attempt(_read, rows, heading)
            if isinstance(plain, BoardError):
                continue
            said = f"Line {doubtful.number}: # is read as"
            if isinstance(holed, BoardError) or _is_square(plain):
                return plain.warned(f"{said} starting a comment, not as a hole.")
            return holed.warned(f"{said} a hole, not as a comment.")
    if isinstance(holed, BoardError):
        raise holed
    return holed


def _is_square(entry: Entry) -> bool:
    return entry.board.width == entry.board.height


def _without_comments(
    lines: Sequence[TextLine], unreadable: bool
) -> Iterator[tuple[TextLine, list[TextLine]]]:
    """Readings with no holes, each with the first line that it takes for a comment."""
    marked = [line for line in lines if HOLE in line.text]
    rest = [line for line in lines if HOLE not in line.text]
    if marked and rest and (_is_banner(marked, lines) or _are_old_rows(marked, rest)):
        yield marked[0], rest
    first = next((line for line in marked if _SHORT_COMMENT.search(line.text)), None)
    cut = (line._replace(text=_SHORT_COMMENT.sub("", line.text)) for line in lines)
    if unreadable and first and (rows := [line for line in cut if line.text.strip(" ")]):
        yield first, rows


def _is_banner(marked: list[TextLine], lines: Sequence[TextLine]) -> bool:
    """Whether the only lines with a # are like `#####`: above the grid, and perhaps below it."""
    edges = [lines[0]], [lines[0], lines[-1]]
    return marked in edges and not any(line.text.strip(PADDING + HOLE) for line in marked)


def _are_old_rows(marked: list[TextLine], rest: list[TextLine]) -> bool:
    """Whether the lines could be commented out of a table, such as `#,,1`, which is no wider.

    Such a row has been replaced, so it has no mark that the rest lack.
    """
    table = split_marks([line.text for line in (*rest, *marked)])
    known = {mark for row in table[: len(rest)] for mark in row}
    return "" in known and all(
        row[:1] == [HOLE] and known.issuperset(row[1:]) for row in table[len(rest) :]
    )


def _read(lines: Sequence[TextLine], heading: Heading) -> Entry:
    size = two_numbers(lines[0].text)
    if size and not heading.size and len(lines) > 2:
        # A narrow grid or a spreadsheet makes a size as long as a row. If it fits, it is a size.
        with suppress(BoardError):
            return _read(lines[1:], heading._replace(size=size, line=lines[0].number))
    table = split_marks([line.text for line in lines], bool(heading.size and 1 in heading.size))
    rows = [Row(line.number, marks) for line, marks in zip(lines, table, strict=True)]
    entry = board_from_table(rows, heading)
    if heading.size:
        return entry
    board, start = entry.board, f"Line {rows[0].line}:"
    sides = f"{board.width}×{board.height}"
    full = len(board.clues) == board.width * board.height
    if full and all("  " in line.text.strip() for line in lines):
        return entry.warned(
            f"{start} spaces only part squares, so this is read as a {sides} board "
            "with none empty (write . for an empty square)."
        )
    # Some programs put a blank line after every row, and others write an empty row as one.
    gaps = [line for line in lines[1:] if line.gap]
    if gaps and not all(map(all, table)) and not len(gaps) + 1 == len(lines) == board.width:
        return entry.warned(
            f"Line {gaps[0].number}: the blank line above is passed over, so this is read as a "
            f"{sides} board (write the commas or tabs of a row of empty squares)."
        )
    if {HOLE} in (set(table[0]), set(table[-1])):
        return entry.warned(
            f"{start} a line of # is read as a row of holes in a {sides} board, not as a comment."
        )
    edges = table[0], table[-1], [row[0] for row in table], [row[-1] for row in table]
    if all(map(any, edges)):
        return entry
    return entry.warned(
        f"{start} the table has a blank edge, read as empty squares of a {sides} board "
        "(a size line above it would confirm that)."
    )
