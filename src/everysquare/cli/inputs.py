"""Turns the INPUT of a command into boards."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import BinaryIO, NamedTuple

from everysquare.cli.errors import CommandError, cause, warn
from everysquare.core.errors import BoardError
from everysquare.core.kinds import kind_of
from everysquare.formats.cursor import Cursor
from everysquare.formats.entry import MAX_BYTES, Entry, check_length, quoted
from everysquare.formats.readers import links, pzprv3
from everysquare.sources import read_bytes

_MOST_WARNINGS = 20


class Input(NamedTuple):
    #: The name of the file, if it is one.
    name: str | None
    data: bytes


class Batch(NamedTuple):
    entries: list[Entry]
    #: How many boards were passed over.
    unreadable: int


def fetch(source: str, game: str | None) -> Input:
    """Read a file, `-` for standard input, an id or a link. A file wins over an id of its name."""
    if game is not None:
        kind_of(game)
    if source == "-":
        return Input(None, _standard_input())
    if not os.path.lexists(source):
        if links.claims(Cursor(source)) or pzprv3.claims(Cursor(source)):
            return Input(None, source.encode(errors="replace"))
        if links.is_address(source):
            raise CommandError(
                f"The link {quoted(source)} holds no board, and Everysquare fetches nothing: "
                "give a link that ends in #/board/ and an id, or a puzz.link puzzle."
            )
        raise CommandError(f"There is no file {source!r:.200}, nor is that a board id or a link.")
    try:
        with _named(source):
            check_length(os.stat(source).st_size)
        with open(source, "rb") as file:
            return Input(source, _contents(file))
    except OSError as error:
        raise CommandError(f"Cannot read {source}: {cause(error)}.") from None


def load(given: Input, game: str | None, keep_going: bool) -> Batch:
    """Read the boards, and report what is in doubt. With `keep_going`, report faults too."""
    unreadable = 0

    def report(error: BoardError) -> None:
        nonlocal unreadable
        unreadable += 1
        warn(f"{given.name}: {error}" if given.name else str(error))

    with _named(given.name):
        entries = read_bytes(given.data, game, report if keep_going else None)
    warnings = (warning for entry in entries for warning in entry.warnings)
    for warning in islice(warnings, _MOST_WARNINGS):
        warn(warning)
    if more := sum(1 for _ in warnings):
        warn(f"Warnings like these that are not shown: {more:,}.")
    return Batch(entries, unreadable)


@contextmanager
def _named(name: str | None) -> Iterator[None]:
    try:
        yield
    except BoardError as error:
        raise BoardError(f"{name}: {error}" if name else str(error)) from None


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise CommandError("Cannot read standard input: it is closed.")
    if sys.stdin.isatty():
        warn(f"Type or paste boards, then press {'Ctrl-Z' if os.name == 'nt' else 'Ctrl-D'}.")
    try:
        return _contents(sys.stdin.buffer)
    except OSError as error:
        raise CommandError(f"Cannot read standard input: {cause(error)}.") from None


def _contents(file: BinaryIO) -> bytes:
    """Up to just past the limit. One read of that size would claim the memory for any file."""
    data = bytearray()
    while len(data) <= MAX_BYTES and (piece := file.read(2**20)):
        data += piece
        if len(piece) < 2**20:
            # On a terminal, reading on would wait for a second Ctrl-D.
            break
    return bytes(data)
