"""Boards that take one word: an id, a link to our page, or a puzz.link link."""

import re

from everysquare.formats.entry import Entry
from everysquare.formats.ids import from_id, looks_like_id
from everysquare.formats.puzzlink import from_puzzlink

_ROUTE = "#/board/"
_ADDRESS = re.compile(r"[a-z]+://")
_PUZZLE = re.compile(r"(?:^|[?&])[a-z][a-z0-9_]+/(?:[a-z:]+/){0,2}[0-9]+/[0-9]")
#: What mail, chat and spreadsheets put round a link.
_OPENERS, _CLOSERS = "<([\"'`", ">)]\"'`,;."


def board_words(line: str) -> list[str]:
    """The words of `line` that are meant as ids or links to boards, be they good ones or not."""
    if "-" not in line and "/" not in line:
        return []
    words = [_bare(word) for word in re.split(r"[\s,;]+|\]\(", line) if len(word) > 2]
    return [word for word in words if _ROUTE in word or _is_id(word) or _PUZZLE.search(word)]


def is_address(line: str) -> bool:
    return _ADDRESS.match(line) is not None


def from_word(word: str) -> Entry:
    if _ROUTE in word:
        return Entry(from_id(word.partition(_ROUTE)[2].partition("?")[0].rstrip("/")))
    if _is_id(word):
        return Entry(from_id(word))
    # Sites that pass a link on add parameters of their own, before or after the board.
    parts = re.split(r"[?&]", word.partition("#")[0])
    return from_puzzlink(next(filter(_PUZZLE.match, parts), word).rstrip("="))


def _is_id(word: str) -> bool:
    """An id with a damaged start counts too, or it would be passed over as a title."""
    return looks_like_id(word) or re.match(r"[A-Za-z]?1-[0-9]+x[0-9]+-\w*\d", word) is not None


def _bare(word: str) -> str:
    word = word.lstrip(_OPENERS).rstrip(_CLOSERS)
    return re.sub(r"%([2-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), word)
