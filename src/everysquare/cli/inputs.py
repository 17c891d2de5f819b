"""Turns the INPUT of a command into boards."""

import os
import sys

from everysquare.cli.errors import CommandError, cause, warn
from everysquare.core.errors import BoardError
from everysquare.core.kinds import kind_of
from everysquare.formats import decode, read
from everysquare.formats.encoding import check_length
from everysquare.formats.entry import MAX_BYTES, Entry, quoted
from everysquare.formats.links import board_words, is_address


def load(source: str, game: str | None) -> list[Entry]:
    """Read a file, `-` for standard input, an id or a link. A file wins over an id of its name."""
    entries = _read_source(source, game)
    if doubt := next((entry.doubt for entry in entries if entry.doubt), None):
        warn(doubt)
    return entries


def _read_source(source: str, game: str | None) -> list[Entry]:
    if game is not None:
        kind_of(game)
    if source == "-":
        return read(decode(_standard_input()), game)
    if not os.path.lexists(source):
        if board_words(source):
            return read(source, game)
        if is_address(source):
            raise CommandError(
                f"The link {quoted(source)} holds no board, and Everysquare fetches nothing: "
                "give a link that ends in #/board/ and an id, or a puzz.link puzzle."
            )
        raise CommandError(f"There is no file {source!r:.200}, nor is that a board id or a link.")
    try:
        check_length(os.stat(source).st_size)
        with open(source, "rb") as file:
            return read(decode(file.read(MAX_BYTES + 1)), game)
    except OSError as error:
        raise CommandError(f"Cannot read {source}: {cause(error)}.") from None
    except BoardError as error:
        raise BoardError(f"{source}: {error}") from None


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise CommandError("Cannot read standard input: it is closed.")
    if sys.stdin.isatty():
        warn(f"Type or paste boards, then press {'Ctrl-Z' if os.name == 'nt' else 'Ctrl-D'}.")
    try:
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read standard input: {cause(error)}.") from None
