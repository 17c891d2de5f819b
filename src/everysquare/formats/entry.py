"""What the readers share: their result, their limits, and how they name a place."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeVarTuple

from everysquare.core.board import MAX_VALUE, Board, Clue
from everysquare.core.errors import BoardError
from everysquare.core.kinds import NUMBERLINK

if TYPE_CHECKING:
    from everysquare.formats.sets import BoardSet

MAX_BYTES = 64 * 1024 * 1024
MAX_BOARDS = 1_000_000

Arguments = TypeVarTuple("Arguments")


class Entry(NamedTuple):
    """A board, with what its source said that a board cannot hold."""

    board: Board
    #: What the source called each clue value, where it had names of its own.
    labels: Mapping[int, str] | None = None
    #: The source's rules let squares stay empty, as ours do not.
    allows_empty: bool = False
    #: Sentences on what could have been meant another way.
    warnings: tuple[str, ...] = ()
    #: The set whose link held it.
    in_set: "BoardSet | None" = None

    def warned(self, *warnings: str) -> "Entry":
        return self._replace(warnings=self.warnings + warnings) if warnings else self


#: A board, or why one could not be read.
Found = Entry | BoardError


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise BoardError(f"The input is larger than the limit of {MAX_BYTES // 2**20} MB.")


def attempt(read: Callable[[*Arguments], Entry], *arguments: *Arguments) -> Found:
    try:
        return read(*arguments)
    except BoardError as fault:
        return fault


@contextmanager
def located(where: str) -> Iterator[None]:
    """Put `where`, if it is not empty, in front of any refusal raised inside."""
    try:
        yield
    except BoardError as error:
        if not where:
            raise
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


def numbered_pairs(width: int, height: int, dots: Sequence[Clue]) -> Entry:
    """A Numberlink whose dots have any numbers, which are kept as its labels."""
    values = pair_values(number for _, number in dots)
    clues = tuple(Clue(cell, values[number]) for cell, number in dots)
    return Entry(Board(NUMBERLINK.game, width, height, clues), _numerals(tuple(values.items())))


@lru_cache(maxsize=256)
def _numerals(values: tuple[tuple[int, int], ...]) -> Mapping[int, str]:
    """One table serves all the boards in a file that use the same numbers."""
    return {value: str(number) for number, value in values}
