"""What the readers share: their result, their limits, and how they name a place."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from everysquare.core.board import MAX_VALUE, Board
from everysquare.core.errors import BoardError

MAX_BYTES = 64 * 1024 * 1024


class Entry(NamedTuple):
    """A board, with what its source said that a board cannot hold."""

    board: Board
    #: What the source called each clue value, where it had names of its own.
    labels: Mapping[int, str] | None = None
    #: The source's rules let squares stay empty, as ours do not.
    allows_empty: bool = False
    #: A sentence on something that could have been meant another way.
    doubt: str | None = None


@contextmanager
def located(where: str) -> Iterator[None]:
    """Put `where` in front of any refusal raised inside."""
    try:
        yield
    except BoardError as error:
        message = str(error)
        first = message.partition(" ")[0]
        if first in ("A", "An", "The", "There", "This", "Two"):
            message = message[0].lower() + message[1:]
        raise BoardError(f"{where}: {message}") from None


def quoted(text: str) -> str:
    """Someone's text, short and free of control characters, for a message."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def pair_values(numbers: Iterable[int]) -> dict[int, int]:
    """A clue value for each pair's number: itself if a board can hold it, else the lowest spare."""
    given = set(numbers)
    spare = (value for value in range(1, len(given) + 1) if value not in given)
    return {n: n if 1 <= n <= MAX_VALUE else next(spare) for n in sorted(given)}
