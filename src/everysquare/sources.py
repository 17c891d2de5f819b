"""Turns the bytes of a file into boards, for `parse` and the command line alike."""

from everysquare.core.errors import BoardError
from everysquare.formats import decode, read
from everysquare.formats.entry import Entry
from everysquare.formats.reading import OnError
from everysquare.screenshot import files
from everysquare.screenshot.reading import read_pixels


def read_bytes(data: bytes, game: str | None, on_error: OnError | None = None) -> list[Entry]:
    if files.is_picture(data):
        reading = read_pixels(files.decode(data))
        if reading.problem:
            raise BoardError(reading.problem)
        return [Entry(reading.draft.board(), reading.labels or None, warnings=reading.warnings)]
    return read(decode(data), game, on_error)
