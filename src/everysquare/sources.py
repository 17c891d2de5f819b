"""Turns the bytes of a file into boards, for `parse` and the command line alike."""

import chardet

from everysquare.core.board import Board
from everysquare.core.errors import BoardError
from everysquare.formats import read
from everysquare.formats.entry import MAX_BYTES, Entry, check_length
from everysquare.formats.reading import OnError
from everysquare.screenshot import files
from everysquare.screenshot.reading import read_pixels

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def read_bytes(data: bytes, game: str | None, on_error: OnError | None = None) -> list[Entry]:
    if pixels := files.decode(data):
        reading = read_pixels(pixels)
        if reading.problem:
            raise reading.problem
        return [Entry(reading.draft.board(), reading.labels or None, warnings=reading.warnings)]
    return read_text(decode(data), game, on_error)


def read_text(text: str, game: str | None, on_error: OnError | None = None) -> list[Entry]:
    return read(text, game, on_error, _boards_at)


def _boards_at(route: str) -> list[Board]:
    # The almanac brings the dealers with it, which most inputs do not need.
    from everysquare.almanac.links import boards_at

    return boards_at(route)


def decode(data: bytes) -> str:
    check_length(len(data))
    encoding = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise BoardError("The input is not text: save the board as plain text or CSV.")
    return data.decode(encoding, "replace")
