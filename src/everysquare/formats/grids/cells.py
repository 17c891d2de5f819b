"""Splits the lines of a grid into marks, one a square."""

import re
from collections.abc import Sequence

from everysquare.core.board import MAX_SIDE
from everysquare.formats.grammar import PADDING, two_numbers, words_of
from everysquare.formats.marks import EMPTY, is_mark

LONGEST_ROW = 16 * MAX_SIDE

_DELIMITERS = ";,\t"
_HEADING_SIZE = re.compile(r"[0-9]+x[0-9]+ *")


def width_of(row: str) -> int:
    return len(split_marks([row])[0])


def is_all_marks(text: str) -> bool:
    """Whether a line could be a row. A heading cannot, nor can a comment such as `# ---`."""
    if len(text) > LONGEST_ROW or _HEADING_SIZE.fullmatch(text):
        return False
    marks = split_marks([text])[0]
    short = all(len(mark) < 3 or mark[0].isdigit() for mark in marks)
    return any(marks) and short and all(map(is_mark, marks))


def has_empty_square(row: str) -> bool:
    return any(map(EMPTY.fullmatch, split_marks([row])[0]))


def is_as_wide(text: str, row: str, *, filled: bool = False) -> bool:
    """Whether `text`, split as `row` is, has as many squares. `filled` leaves out blank ones."""
    *_, theirs, ours = split_marks([row, row, text])
    return len(list(filter(None, ours)) if filled else ours) == len(theirs)


def is_like_row(text: str, row: str) -> bool:
    """Whether the two lines have as many squares, parted in the same way."""
    ours, theirs = (delimiter_of([line]) or len(words_of(line)) > 1 for line in (text, row))
    return ours == theirs and is_as_wide(text, row)


def split_marks(texts: Sequence[str], narrow: bool = False) -> list[list[str]]:
    """Split rows at their delimiter, or at spaces, or failing those at every character."""
    if delimiter := delimiter_of(texts):
        table = [cells_of(text, delimiter) for text in texts]
        return [_trimmed(row) for row in table] if marks_empties(table) else table
    table = [words_of(text) for text in texts]
    spaced = 2 * sum(len(words) > 1 for words in table) >= len(table)
    one_column = narrow and len(table) > 1
    return table if spaced or one_column else [list(text.strip(PADDING)) for text in texts]


def delimiter_of(texts: Sequence[str]) -> str | None:
    whole = "".join(texts)
    for delimiter in _DELIMITERS:
        if delimiter not in whole:
            continue
        rows = [cells_of(text, delimiter) for text in texts if delimiter in text]
        cells = [cell for row in rows for cell in row if cell]
        if delimiter == "\t" and any(" " in cell for cell in cells):
            continue
        # A delimiter that only pads the ends of rows such as `R.G.Y` divides nothing.
        divides = any(len(_trimmed(row)) > 1 for row in rows)
        if divides or (2 * len(rows) > len(texts) and all(map(is_mark, cells))):
            return delimiter
    return None


def cells_of(text: str, delimiter: str) -> list[str]:
    return [cell.strip().strip('"').strip() for cell in text.split(delimiter)]


def _trimmed(cells: list[str]) -> list[str]:
    filled = [at for at, cell in enumerate(cells) if cell]
    return cells[filled[0] : filled[-1] + 1] if filled else []


def marks_empties(table: list[list[str]]) -> bool:
    """Whether the table writes a sign in each empty square, so that blank cells are only margin."""
    rows = [_trimmed(row) for row in table]
    written = [cell for row in rows for cell in row if cell and EMPTY.fullmatch(cell)]
    # Just two zeros may be a pair.
    signs = written not in ([], ["0", "0"])
    margins = {next((at for at, cell in enumerate(row) if cell), None) for row in table}
    sizes = {len(row) for row in rows if not two_numbers(" ".join(row))}
    return signs and len(margins) == 1 and len(sizes) <= 1 and all(map(all, rows))


def is_hollow(text: str) -> bool:
    return not text.strip(PADDING)
