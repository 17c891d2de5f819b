"""Finds the boards in a text, whatever mix of formats it holds."""

from everysquare.core.board import Board
from everysquare.core.errors import BoardError
from everysquare.formats.encoding import check_length, tidy
from everysquare.formats.entry import Entry, located
from everysquare.formats.json_text import START, JsonReader
from everysquare.formats.links import from_word


def parse(text: str, game: str | None = None) -> list[Board]:
    return [entry.board for entry in read(text, game)]


def read(text: str, game: str | None = None) -> list[Entry]:
    check_length(len(text))
    text = tidy(text)
    entries: list[Entry] = []
    reader = JsonReader(text, 0, 1)
    while START.match(text, reader.position):
        entries += reader.entries()
        reader._skip_gap()
    for number, line in enumerate(text[reader.position :].split("\n"), reader.line):
        if line.strip():
            with located(f"Line {number}"):
                entries.append(from_word(line.strip()))
    if not entries:
        raise BoardError("The input holds no board.")
    return entries
