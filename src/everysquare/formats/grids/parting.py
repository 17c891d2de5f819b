"""Parts a run of rows into boards."""

from collections.abc import Sequence
from contextlib import suppress

from everysquare.core.errors import BoardError
from everysquare.formats.cursor import TextLine
from everysquare.formats.entry import Entry, Found, attempt
from everysquare.formats.grammar import two_numbers
from everysquare.formats.grids.cells import cells_of, delimiter_of, is_hollow, marks_empties
from everysquare.formats.grids.single import read_grid
from everysquare.formats.grids.stacks import with_stacks_parted
from everysquare.formats.marks import Heading


def read_grids(lines: Sequence[TextLine], heading: Heading, others: Heading) -> list[Found]:
    """Read lines that only blank lines divide. `heading` is that of the first grid."""
    lines = without_spacers(lines)
    if not lines:
        return []
    lines, warnings = with_stacks_parted(lines, heading)
    boards = _read_run(lines, heading, others)
    if isinstance(boards[0], Entry):
        boards[0] = boards[0].warned(*warnings)
    return boards


def _read_run(lines: Sequence[TextLine], heading: Heading, others: Heading) -> list[Found]:
    """Blank lines part boards, but also stray into them, and some files have one after every row.

    So split at every gap, then at the wider gaps only, and so on until each part is a board.
    """
    tried = []
    gaps = sorted({line.gap for line in lines[1:]} - {0})
    for least in [*gaps, None]:
        parts = _split(lines, least)
        if least and all(len(part) == 1 for part in parts):
            continue
        with suppress(BoardError):
            return [*_read_parts(parts, heading, others)]
        tried.append(parts)
    if entries := _read_greedily(_split(lines, 1), heading, others):
        return [*entries]
    return [attempt(read_grid, part, others if at else heading) for at, part in enumerate(tried[0])]


def _read_parts(parts: list[list[TextLine]], heading: Heading, others: Heading) -> list[Entry]:
    """Read each part as a board, unless it looks like the rest of the one above."""
    entries = [read_grid(parts[0], heading)]
    above, above_heading = parts[0], heading
    for part in parts[1:]:
        entry, last = read_grid(part, others), entries[-1].board
        if not above_heading.size and _may_continue(entries[-1], entry):
            heights = last.height, entry.board.height
            if 1 in heights or sum(heights) == last.width:
                with suppress(BoardError):
                    entries[-1] = _doubted(read_grid(above + part, above_heading), part, "more of")
                    above = above + part
                    continue
            entry = _doubted(entry, part, "a new board, not as more of")
        entries.append(entry)
        above, above_heading = part, others
    return entries


def _doubted(entry: Entry, part: list[TextLine], reading: str) -> Entry:
    return entry.warned(
        f"Line {part[0].number}: this is read as {reading} the board above, with which it "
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
                entries.append(read_grid(joined, others if entries else heading))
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
    suspects = {line.text for line in lines if is_hollow(line.text) or _is_rule(line.text)}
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


def _is_rule(text: str) -> bool:
    return "---" in text and not text.strip("- ")


def _is_spacer(text: str, solid: list[str]) -> bool:
    if not solid:
        return True
    if _is_rule(text):
        return not any("-" in row or len(row.strip()) == len(text.strip()) for row in solid)
    delimiter = delimiter_of(solid)
    if not delimiter or delimiter not in text:
        return True
    table = [cells_of(row, delimiter) for row in solid]
    stray_tab = delimiter == "\t" and all(len(row) != text.count("\t") + 1 for row in table)
    return stray_tab or marks_empties(table)
