"""Finds the boards in a text, whatever mix of formats it holds."""

import re
from collections.abc import Callable, Iterator

from everysquare.core.board import Board
from everysquare.core.errors import BoardError
from everysquare.core.kinds import kind_of
from everysquare.formats.cursor import Cursor
from everysquare.formats.entry import MAX_BOARDS, Entry, Found, check_length, located, quoted
from everysquare.formats.grids import Gatherer
from everysquare.formats.prose import Prose
from everysquare.formats.readers import READERS, json_text, links

OnError = Callable[[BoardError], None]
#: Gives the boards that a link to a pack or a daily names.
BoardsAt = Callable[[str], list[Board]]

_LINE = re.compile(r".*\n?")
#: Lines that only carry on a list, an object or a drawing.
_WRECKAGE = re.compile(r"""(?:(?:[ \t]+\S|["'\]}|+~/\\]).*\n?)*+""")


def parse(text: str, game: str | None = None) -> list[Board]:
    """Every board in `text`. `game` says how to read grids; other formats name their own."""
    return [entry.board for entry in read(text, game)]


def read(
    text: str,
    game: str | None = None,
    on_error: OnError | None = None,
    boards_at: BoardsAt | None = None,
) -> list[Entry]:
    """Every board, with what its source said. Given `on_error`, go on past an unreadable one."""
    check_length(len(text))
    text = _tidy(text)
    if links.holds_more_than(text, MAX_BOARDS):
        raise _too_many()
    prose = Prose(None if game is None else kind_of(game))
    entries: list[Entry] = []
    seen = 0
    for seen, found in enumerate(_looked_up(_scan(Cursor(text), prose), boards_at), 1):
        if seen > MAX_BOARDS:
            raise _too_many()
        if isinstance(found, Entry):
            entries.append(found)
        elif on_error:
            on_error(found)
        else:
            raise found
    if not seen:
        raise _nothing_found(prose)
    return entries


def _tidy(text: str) -> str:
    """One kind of line ending and of space, and none of the characters that cannot be seen."""
    for ending in ("\r\n", "\r", "\f"):
        text = text.replace(ending, "\n")
    for space in "\xa0\u2007\u2009\u202f\u3000":
        text = text.replace(space, " ")
    for unseen in "\ufeff\u200b\u200e\u200f\x1a":
        text = text.replace(unseen, "")
    return text


def _scan(cursor: Cursor, prose: Prose) -> Iterator[Found]:
    grids = Gatherer(cursor, prose)
    after_json = False
    while True:
        yield from grids.skip_to_text()
        if cursor.at_end():
            break
        start = cursor.position
        try:
            reader = next((reader for reader in READERS if reader.claims(cursor)), None)
            if reader is None:
                for found in grids.take_line():
                    after_json = False
                    yield found
                continue
            yield from grids.end()
            if after_json and reader is json_text:
                yield from json_text.damaged(prose.titles)
            after_json = reader is json_text
            yield from prose.applied_to(reader.read(cursor, prose.heading))
        except BoardError as fault:
            yield from prose.applied_to([fault])
            if cursor.position == start or not cursor.text.startswith("\n", cursor.position - 1):
                cursor.skip(_LINE)
            cursor.skip(_WRECKAGE)
    yield from grids.end()
    yield from json_text.damaged(prose.titles if after_json else [])
    yield from prose.unused_size()


def _looked_up(boards: Iterator[Found], boards_at: BoardsAt | None) -> Iterator[Found]:
    for found in boards:
        if not (boards_at and isinstance(found, links.NamedBoards)):
            yield found
            continue
        try:
            with located(found.where):
                yield from map(Entry, boards_at(found.route))
        except BoardError as fault:
            yield fault


def _too_many() -> BoardError:
    return BoardError(f"The input holds more than the limit of {MAX_BOARDS:,} boards.")


def _nothing_found(prose: Prose) -> BoardError:
    if not prose.titles:
        return BoardError("The input holds no board.")
    number, text, _ = prose.titles[0]
    return BoardError(
        f"The input holds no board: line {number}, {quoted(text.strip())}, "
        "is not a row of a grid, an id, a link to a board or JSON."
    )
