"""The two ways of drawing lines: one through numbers, or one for each pair of dots."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal, TypeVar

from everysquare.core.errors import BoardError
from everysquare.core.grid import Line, Square, place
from everysquare.core.language import tr

T = TypeVar("T")


class Rules(ABC):
    #: Ends the keys of messages that differ between the two.
    name: Literal["numbers", "pairs"]
    #: How far the values differ of two clues that follow each other along a line.
    gap: int
    #: Whether a solution is a single line, on which more clues may be set.
    one_line: bool
    #: The fewest squares that stay on the board as a line.
    shortest: int
    #: The fault of a line that goes on to any other clue.
    wrong_clue: Literal["out-of-order", "other-dot"]

    @abstractmethod
    def choose(self, numbers: T, pairs: T) -> T:
        """This one's own of two things that another package keeps, such as a look or a reader."""

    @abstractmethod
    def label(self, value: int) -> str:
        """What a clue shows."""

    @abstractmethod
    def may_start_on(self, value: int) -> bool: ...

    @abstractmethod
    def may_end_on(self, value: int, highest: int) -> bool: ...

    @abstractmethod
    def by_line(self, clues: Sequence[T]) -> list[list[T]]:
        """Clues that are in order of value, as each line meets them."""

    @abstractmethod
    def renumbered(self, clues: list[tuple[T, int]]) -> list[tuple[T, int]]:
        """With values that mean nothing, as a pair's does, counted from 1 as they come."""

    @abstractmethod
    def oriented(self, line: Line) -> Line:
        """The line in the direction in which boards carry it."""

    @abstractmethod
    def check_clues(self, squares: dict[int, list[Square]]) -> None:
        """Raise BoardError unless these values, rising, and their squares make a board."""


class _Numbers(Rules):
    # A lone 1 shows that the start has been found.
    name, gap, shortest, wrong_clue = "numbers", 1, 1, "out-of-order"
    one_line = True

    def choose(self, numbers: T, pairs: T) -> T:
        return numbers

    def label(self, value: int) -> str:
        return str(value)

    def may_start_on(self, value: int) -> bool:
        return value == 1

    def may_end_on(self, value: int, highest: int) -> bool:
        return value == highest

    def by_line(self, clues: Sequence[T]) -> list[list[T]]:
        return [list(clues)]

    def renumbered(self, clues: list[tuple[T, int]]) -> list[tuple[T, int]]:
        return clues

    def oriented(self, line: Line) -> Line:
        return line

    def check_clues(self, squares: dict[int, list[Square]]) -> None:
        for expected, (value, cells) in enumerate(squares.items(), 1):
            if len(cells) > 1:
                raise BoardError(
                    tr(
                        "The number {clue} stands at both {square} and {other}.",
                        clue=value,
                        square=place(cells[0]),
                        other=place(cells[1]),
                    )
                )
            if value != expected:
                raise BoardError(
                    tr(
                        "The number {low} is missing, before the {high} at {square}.",
                        low=expected,
                        high=value,
                        square=place(cells[0]),
                    )
                )
        if len(squares) < 2:
            raise BoardError(tr("The board needs at least the numbers 1 and 2."))


class _Pairs(Rules):
    # A lone dot is no line (N2).
    name, gap, shortest, wrong_clue = "pairs", 0, 2, "other-dot"
    one_line = False

    def choose(self, numbers: T, pairs: T) -> T:
        return pairs

    def label(self, value: int) -> str:
        return dot_label(value)

    def may_start_on(self, value: int) -> bool:
        return True

    def may_end_on(self, value: int, highest: int) -> bool:
        return True

    def by_line(self, clues: Sequence[T]) -> list[list[T]]:
        return [list(clues[at : at + 2]) for at in range(0, len(clues), 2)]

    def renumbered(self, clues: list[tuple[T, int]]) -> list[tuple[T, int]]:
        values: dict[int, int] = {}
        return [(at, values.setdefault(value, len(values) + 1)) for at, value in clues]

    def oriented(self, line: Line) -> Line:
        return min(line, line[::-1])

    def check_clues(self, squares: dict[int, list[Square]]) -> None:
        if not squares:
            raise BoardError(tr("The board has no dots: it needs at least one pair."))
        for cells in squares.values():
            if len(cells) == 1:
                raise BoardError(tr("The dot at {square} has no partner.", square=place(cells[0])))
            if len(cells) > 2:
                raise BoardError(
                    tr(
                        "The dot at {third} is a third of its kind, after {square} and {other}.",
                        third=place(cells[2]),
                        square=place(cells[0]),
                        other=place(cells[1]),
                    )
                )


NUMBERS: Rules = _Numbers()
PAIRS: Rules = _Pairs()


def dot_label(value: int) -> str:
    """What a pair's dots show: A to Z, then a to z, then the number itself."""
    if value > 52:
        return str(value)
    return chr(ord("A") + value - 1) if value <= 26 else chr(ord("a") + value - 27)
