"""Boards that take one word: an id, a link to our page, or a puzz.link link."""

import re

from everysquare.core.errors import BoardError
from everysquare.formats.entry import Entry, quoted
from everysquare.formats.ids import from_id, looks_like_id
from everysquare.formats.puzzlink import from_puzzlink, looks_like_puzzlink

_ROUTE = "#/board/"
_ADDRESS = re.compile(r"[a-z]+://|[\w.]+\.[a-z]+/\S*\?")
#: What mail, chat and spreadsheets put round a link.
_OPENERS, _CLOSERS = "<(\"'`", ">)\"'`,;."


def names_board(word: str) -> bool:
    """Whether `word` is meant as an id or a link, be it a good one or not."""
    word = _bare(word)
    if _ROUTE in word or looks_like_id(word) or (looks_like_puzzlink(word) and "/" in word):
        return True
    return _ADDRESS.match(word) is not None


def from_word(word: str) -> Entry:
    word = _bare(word)
    if _ROUTE in word:
        return Entry(from_id(word.partition(_ROUTE)[2].partition("?")[0].rstrip("/")))
    if looks_like_id(word):
        return Entry(from_id(word))
    if looks_like_puzzlink(word):
        return from_puzzlink(word)
    # Sites that pass a link on add parameters of their own, before or after the board.
    for part in word.partition("?")[2].partition("#")[0].split("&"):
        if "/" in part:
            return from_puzzlink(part.rstrip("="))
    raise BoardError(
        f"The link {quoted(word)} holds no board: it needs '{_ROUTE}' and an id, "
        "or a puzz.link puzzle."
    )


def _bare(word: str) -> str:
    word = word.lstrip(_OPENERS).rstrip(_CLOSERS)
    return re.sub(r"%([2-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), word)
