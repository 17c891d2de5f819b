"""Boards that take one word: an id, a link to our page, or a puzz.link link."""

import re
from collections.abc import Iterator
from itertools import islice

from everysquare.core.errors import BoardError
from everysquare.core.language import tr
from everysquare.formats.addresses import trimmed, unescaped
from everysquare.formats.cursor import Cursor
from everysquare.formats.entry import Entry, Found, located
from everysquare.formats.grammar import without_comment
from everysquare.formats.ids import from_id, looks_like_id
from everysquare.formats.marks import Heading
from everysquare.formats.puzzlink import from_puzzlink
from everysquare.formats.sets import read_set

_SET = re.compile(r"#/(?:\w+/)?set/(.*)")
_BOARD = re.compile(r"#/(?:board/|(?:make|print)/(?=\w))(.*)")
_NAMED = re.compile(r"#/(packs/\w.*|\w+/daily/(?:\w+/)?[0-9]{4}-[0-9]{2}-[0-9]{2})")
_PUZZLE = re.compile(r"(?:^|[?&])[a-z][a-z0-9_]+/(?:[a-z:]+/){0,2}[0-9]+/[0-9]")
#: An id with a damaged start counts too, or it would be passed over as a title.
_DAMAGED_ID = re.compile(r"[A-Za-z]?[12]-[0-9]+x[0-9]+-\w*\d")
_ADDRESS = re.compile(r"[a-z]+://")
#: Markdown's `[label](target)`, whose label is often the link again, or the start of it.
_LABELLED = re.compile(r"\[[^][]*\]\((?=([^\s)[]+))")
#: JSON is passed over too, since it may hold any number of ids that are not read.
_COMMENT_OR_BOARD = re.compile(
    r'(?<!\S)(?:#(?!/)|//).*|[{:] ?"[^\n]*'
    r"|(?P<board>(?:\b[znw][12]-[0-9]+x[0-9]+-|\?[a-z]+/[0-9]+/[0-9])[^\s,;]*)"
)
_SHORTEST_ID = len("n1-2x1-1_1")
#: What mail, chat and spreadsheets put before a link.
_OPENERS = "<([{\"'`*_~“«「\u2018\uff08"


class NamedBoards(BoardError):
    """A link to a pack or a daily, which is a fault unless the almanac is at hand."""

    def __init__(self, route: str, where: str) -> None:
        super().__init__(
            tr(
                "This link names a daily or a pack, but does not hold the board itself. "
                "Open the link to play it."
            )
        )
        self.route, self.where = route, where


def claims(cursor: Cursor) -> bool:
    return bool(board_words(without_comment(cursor.peek())))


def read(cursor: Cursor, heading: Heading) -> Iterator[Found]:
    number, text, _ = cursor.take_line()
    alone = number == 1 and cursor.at_end()
    where = "" if alone else f"Line {number}"
    for word in board_words(without_comment(text)):
        if route := _NAMED.search(word):
            yield NamedBoards(trimmed(route[1]), where)
            continue
        try:
            with located(where):
                entries = _from_word(word)
        except BoardError as fault:
            yield fault
        else:
            yield from entries


def board_words(line: str) -> list[str]:
    """The words of `line` that are meant as ids or links to boards, be they good ones or not."""
    if "-" not in line and "/" not in line and "%" not in line:
        return []
    line = _LABELLED.sub(
        lambda label: " " if _holds_boards(unescaped(label[1])) else label[0], line
    )
    words = [word for word in re.split(r"[\s,;]+|\]\(", line) if len(word) > 2]
    return list(filter(_holds_boards, (unescaped(word).lstrip(_OPENERS) for word in words)))


def holds_more_than(text: str, most: int) -> bool:
    """Whether that many ids and links stand outside comments. It is far quicker than reading."""
    if len(text) <= most * _SHORTEST_ID:
        return False
    words = (found for found in _COMMENT_OR_BOARD.finditer(text) if found.lastgroup)
    return next(islice(words, most, None), None) is not None


def is_address(line: str) -> bool:
    return _ADDRESS.match(line) is not None


def _holds_boards(word: str) -> bool:
    return _is_id(word) or any(link.search(word) for link in (_SET, _BOARD, _NAMED, _PUZZLE))


def _is_id(word: str) -> bool:
    return looks_like_id(word) or _DAMAGED_ID.match(word) is not None


def _from_word(word: str) -> list[Entry]:
    if route := _SET.search(word):
        return _from_set(*trimmed(route[1]).partition("/")[::2])
    if route := _BOARD.search(word):
        return [Entry(from_id(trimmed(route[1])))]
    if _is_id(word):
        return [Entry(from_id(trimmed(word)))]
    # Sites that pass a link on add parameters of their own, before or after the board.
    parts = re.split(r"[?&]", word.partition("#")[0])
    return [from_puzzlink(trimmed(next(filter(_PUZZLE.match, parts), word)))]


def _from_set(text: str, number: str) -> list[Entry]:
    """All the boards of a set, or the one whose number follows it."""
    held = read_set(text)
    if not re.fullmatch("[0-9]{1,9}", number):
        return [Entry(board, in_set=held) for board in held.boards]
    if not 1 <= int(number) <= len(held.boards):
        raise BoardError(
            tr(
                "The set has boards 1 to {last}, and no board {number}.",
                last=len(held.boards),
                number=int(number),
            )
        )
    return [Entry(held.boards[int(number) - 1])]
