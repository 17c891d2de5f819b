"""Lines of a grid, or of several, split into rows of marks and then into boards."""

from collections.abc import Sequence
from contextlib import suppress

from everysquare.core.errors import BoardError
from everysquare.formats.cursor import TextLine
from everysquare.formats.entry import Entry
from everysquare.formats.marks import EMPTY, Heading, Row, board_from, is_mark
from everysquare.formats.titles import PADDING, two_numbers, words_of

_DELIMITERS = ";,\t"


def read_grids(lines: Sequence[TextLine], heading: Heading, others: Heading) -> list[Entry]:
    """Read lines that only blank lines divide. `heading` is that of the first grid.

    Blank lines part boards, but also stray into them, and some files have one after every row.
    So split at every gap, then at the wider gaps only, and so on until each part is a board.
    """
    lines = without_spacers(lines)
    if not lines:
        return []
    faults = []
    gaps = sorted({line.gap for line in lines[1:]} - {0})
    for least in [*gaps, None]:
        parts = _split(lines, least)
        if least and all(len(part) == 1 for part in parts):
            continue
        try:
            return _read_parts(parts, heading, others)
        except BoardError as fault:
            faults.append(fault)
    if entries := _read_greedily(_split(lines, 1), heading, others):
        return entries
    raise faults[0]


def _read_parts(parts: list[list[TextLine]], heading: Heading, others: Heading) -> list[Entry]:
    """Read each part as a board, unless it looks like the rest of the one above."""
    entries = [_read_grid(parts[0], heading)]
    above, above_heading = parts[0], heading
    for part in parts[1:]:
        entry, last = _read_grid(part, others), entries[-1].board
        if not above_heading.size and _may_continue(entries[-1], entry):
            heights = last.height, entry.board.height
            if 1 in heights or sum(heights) == last.width:
                with suppress(BoardError):
                    entries[-1] = _doubted(_read_grid(above + part, above_heading), part, "more of")
                    above = above + part
                    continue
            entry = _doubted(entry, part, "a new board, not as more of")
        entries.append(entry)
        above, above_heading = part, others
    return entries


def _doubted(entry: Entry, part: list[TextLine], reading: str) -> Entry:
    return entry._replace(
        doubt=f"Line {part[0].number}: this is read as {reading} the board above, with which it "
        "shares no label (a size line above each board would settle that)."
    )


def _may_continue(above: Entry, below: Entry) -> bool:
    """Boards in one file use the same labels again, and the halves of one board cannot."""
    paired = above.board.kind.paired and below.board.kind.paired
    if not (paired and above.labels and below.labels and above.board.width == below.board.width):
        return False
    return set(above.labels.values()).isdisjoint(below.labels.values())


def _read_greedily(parts: list[list[TextLine]], heading: Heading, others: Heading) -> list[Entry]:
    """For gaps that are all alike: join each part to the next until they make a board."""
    entries: list[Entry] = []
    joined: list[TextLine] = []
    for part in parts:
        joined += part
        with suppress(BoardError):
            if len(joined) > 1:
                entries.append(_read_grid(joined, others if entries else heading))
                joined = []
    return [] if joined else entries


def _split(lines: Sequence[TextLine], least_gap: int | None) -> list[list[TextLine]]:
    parts = [[lines[0]]]
    for line in lines[1:]:
        if least_gap and line.gap >= least_gap and not _is_lone_size(parts[-1]):
            parts.append([])
        parts[-1].append(line)
    return parts


def _is_lone_size(part: list[TextLine]) -> bool:
    """A spreadsheet's `5,5,,,` would pass for a board of one row and one pair."""
    return len(part) == 1 and two_numbers(part[0].text) is not None


def without_spacers(lines: Sequence[TextLine]) -> list[TextLine]:
    """Turn `,,,,` and `---` into gaps, wherever they cannot be rows of empty squares."""
    suspects = {line.text for line in lines if _is_hollow(line.text) or _is_rule(line.text)}
    if not suspects:
        return list(lines)
    solid = [line.text for line in lines if line.text not in suspects]
    spacers = {text for text in suspects if _is_spacer(text, solid)}
    kept, gap = [], 0
    for line in lines:
        gap += line.gap
        if line.text in spacers:
            gap += 1
        else:
            kept.append(line._replace(gap=gap))
            gap = 0
    return kept


def _is_hollow(text: str) -> bool:
    return not text.strip(PADDING)


def _is_rule(text: str) -> bool:
    return "---" in text and not text.strip("- ")


def _is_spacer(text: str, solid: list[str]) -> bool:
    if not solid:
        return True
    if _is_rule(text):
        return not any("-" in row or len(row.strip()) == len(text.strip()) for row in solid)
    delimiter = _delimiter(solid)
    if not delimiter or delimiter not in text:
        return True
    table = [_cells(row, delimiter) for row in solid]
    stray_tab = delimiter == "\t" and all(len(row) != text.count("\t") + 1 for row in table)
    return stray_tab or _marks_empties(table)


def _read_grid(lines: Sequence[TextLine], heading: Heading) -> Entry:
    size = two_numbers(lines[0].text)
    if size and not heading.size and len(lines) > 2:
        # A narrow grid or a spreadsheet makes a size as long as a row. If it fits, it is a size.
        try:
            return _read_grid(lines[1:], heading._replace(size=size, line=lines[0].number))
        except BoardError:
            pass
    table = split_marks([line.text for line in lines], bool(heading.size and 1 in heading.size))
    rows = [Row(line.number, marks) for line, marks in zip(lines, table, strict=True)]
    entry = board_from(rows, heading)
    if _may_have_blank_squares(lines, entry):
        return entry._replace(
            doubt=f"Line {rows[0].line}: spaces only part squares, so this is read as a "
            f"{len(table[0])}×{len(table)} board with none empty (write . for an empty square)."
        )
    edges = table[0], table[-1], [row[0] for row in table], [row[-1] for row in table]
    if heading.size or all(map(any, edges)):
        return entry
    return entry._replace(
        doubt=f"Line {rows[0].line}: the table has a blank edge, read as empty squares of a "
        f"{len(table[0])}×{len(table)} board (a size line above it would confirm that)."
    )


def _may_have_blank_squares(lines: Sequence[TextLine], entry: Entry) -> bool:
    board = entry.board
    full = len(board.clues) == board.width * board.height
    return full and all("  " in line.text.strip() for line in lines)


def split_marks(texts: Sequence[str], narrow: bool = False) -> list[list[str]]:
    """Split rows at their delimiter, or at spaces, or failing those at every character."""
    if delimiter := _delimiter(texts):
        table = [_cells(text, delimiter) for text in texts]
        return [_trimmed(row) for row in table] if _marks_empties(table) else table
    table = [words_of(text) for text in texts]
    spaced = 2 * sum(len(words) > 1 for words in table) >= len(table)
    one_column = narrow and len(table) > 1
    return table if spaced or one_column else [list(text.strip(PADDING)) for text in texts]


def _delimiter(texts: Sequence[str]) -> str | None:
    whole = "".join(texts)
    for delimiter in _DELIMITERS:
        if delimiter not in whole:
            continue
        rows = [_cells(text, delimiter) for text in texts if delimiter in text]
        cells = [cell for row in rows for cell in row if cell]
        if delimiter == "\t" and any(" " in cell for cell in cells):
            continue
        # A delimiter that only pads the ends of rows such as `R.G.Y` divides nothing.
        divides = any(len(_trimmed(row)) > 1 for row in rows)
        if divides or (2 * len(rows) > len(texts) and all(map(is_mark, cells))):
            return delimiter
    return None


def _cells(text: str, delimiter: str) -> list[str]:
    return [cell.strip().strip('"').strip() for cell in text.split(delimiter)]


def _trimmed(cells: list[str]) -> list[str]:
    filled = [at for at, cell in enumerate(cells) if cell]
    return cells[filled[0] : filled[-1] + 1] if filled else []


def _marks_empties(table: list[list[str]]) -> bool:
    """Whether the table writes a sign in each empty square, so that blank cells are only margin."""
    rows = [_trimmed(row) for row in table]
    signs = any(cell and EMPTY.fullmatch(cell) for row in rows for cell in row)
    margins = {next((at for at, cell in enumerate(row) if cell), None) for row in table}
    sizes = {len(row) for row in rows if not two_numbers(" ".join(row))}
    return signs and len(margins) == 1 and len(sizes) <= 1 and all(map(all, rows))
