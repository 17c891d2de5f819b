"""From rows of *marks* (a number, a letter or a sign) to a board."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from everysquare.core.board import MAX_SIDE, Board, Clue
from everysquare.core.errors import BoardError
from everysquare.core.grid import Link, Square, place
from everysquare.core.kinds import NUMBERLINK, ZIP, Kind
from everysquare.formats.entry import Entry, located, pair_values, quoted

EMPTY = re.compile(r"[-._·•–—]*|(?:0+|-1)(?:\.0*)?")
HOLE, BRIDGE, WARP = "#", "+", "~"
#: The labels of empty squares. 0 and -1 are kept apart, since some files mean more by them.
_EMPTIES: tuple[str, ...] = ("", "0", "-1")
#: Spreadsheets may add a decimal point to a number.
_NUMBER = re.compile(r"([0-9]{1,9})(?:\.0*)?")


class Heading(NamedTuple):
    """What is said of a grid from outside it."""

    kind: Kind | None = None
    level: str | None = None
    #: The two sides, in either order.
    size: tuple[int, int] | None = None
    line: int = 0
    #: How many pairs, or numbers, it is said to have.
    pairs: int | None = None


class Row(NamedTuple):
    line: int
    marks: list[str]


def is_mark(text: str) -> bool:
    return _label(text) is not None


@lru_cache(maxsize=8192)
def _label(mark: str) -> str | None:
    """A clue's letter or number, a sign, one of `_EMPTIES`, or None for anything else."""
    if mark in (HOLE, BRIDGE):
        return mark
    if EMPTY.fullmatch(mark):
        return "0" if mark[:1] == "0" else "-1" if mark[:2] == "-1" else ""
    if number := _NUMBER.fullmatch(mark):
        return str(int(number[1]))
    return mark if len(mark) == 1 and mark.isalpha() else None


def board_from(
    rows: Sequence[Row],
    heading: Heading,
    *,
    walls: Sequence[Link] = (),
    warps: Sequence[Link] = (),
    hexagonal: bool = False,
) -> Entry:
    width, height = _check_shape(rows)
    if heading.size and sorted(heading.size) != sorted((width, height)):
        raise BoardError(
            f"Line {heading.line} gives the size as {heading.size[0]}×{heading.size[1]}, "
            f"but the grid below it is {width} wide and {height} high."
        )
    squares = _squares_by_label(rows)
    holes, bridges = squares.pop(HOLE, []), squares.pop(BRIDGE, [])
    empties = {sign: squares.pop(sign) for sign in _EMPTIES if sign in squares}
    squares = _join_cases(squares)
    kind = heading.kind or _guess_kind(squares)
    # Where something else marks the empty squares, clues may be numbered from 0.
    if len(empties) > 1 and len(empties.get("0", ())) == (2 if kind.paired else 1):
        squares["0"] = empties.pop("0")
    if not squares:
        raise BoardError(f"Line {rows[0].line}: the grid that starts here has no clues.")
    (_check_pairs if kind.paired else _check_numbers)(squares, rows, kind)
    first = "0" in squares
    labels = _pair_labels(tuple(squares)) if kind.paired else {int(n) + first: n for n in squares}
    clues = [Clue(cell, value) for value, label in labels.items() for cell in squares[label]]
    with located(f"Line {rows[0].line}"):
        board = Board(
            kind.game,
            width,
            height,
            tuple(clues),
            tuple(walls),
            heading.level,
            holes=tuple(holes),
            bridges=tuple(bridges),
            warps=tuple(warps),
            hexagonal=hexagonal,
        )
    entry = Entry(board, labels=labels if kind.paired else None)
    if first and not kind.paired:
        entry = entry.warned(f"Line {rows[0].line}: the numbers start at 0, so 1 is added.")
    if len(empties) > 1:
        sign = "-1" if "-1" in empties else "0"
        entry = entry.warned(
            f"Line {rows[empties[sign][0][0]].line}: {sign} is read as an empty square, though "
            f"other empty squares are marked another way (write {HOLE} for a hole)."
        )
    return entry


def too_tall(first_line: int) -> BoardError:
    return BoardError(
        f"Line {first_line}: the grid that starts here has more than the limit of {MAX_SIDE} rows."
    )


def _check_shape(rows: Sequence[Row]) -> tuple[int, int]:
    if len(rows) > MAX_SIDE:
        raise too_tall(rows[0].line)
    widths = [len(row.marks) for row in rows]
    width = max(dict.fromkeys(widths), key=widths.count)
    for line, marks in rows:
        if len(marks) > MAX_SIDE:
            raise BoardError(f"Line {line} has {len(marks)} squares, past the limit of {MAX_SIDE}.")
        if len(marks) != width:
            raise BoardError(
                f"Line {line} has {len(marks)} square{'' if len(marks) == 1 else 's'}, "
                f"but line {rows[widths.index(width)].line} has {width}."
            )
    return width, len(rows)


def _squares_by_label(rows: Sequence[Row]) -> dict[str, list[Square]]:
    squares: dict[str, list[Square]] = {}
    for row, (line, marks) in enumerate(rows):
        for col, mark in enumerate(marks):
            label = _label(mark)
            if label is None:
                raise BoardError(
                    f"Line {line}: {quoted(mark)} at {place((row, col))} is not a number, "
                    f"a letter, an empty square (. - _ 0), a hole ({HOLE}) or a bridge ({BRIDGE})."
                )
            squares.setdefault(label, []).append((row, col))
    return squares


def _join_cases(squares: dict[str, list[Square]]) -> dict[str, list[Square]]:
    """An `A` and an `a` that each stand once are a pair."""
    for small in [label for label, cells in squares.items() if len(cells) == 1]:
        capital = small.upper()
        if capital != small and len(squares.get(capital, ())) == 1:
            squares[capital] = sorted(squares[capital] + squares.pop(small))
    return squares


def _guess_kind(squares: dict[str, list[Square]]) -> Kind:
    """Go by most of the labels, so that a slip is reported in the terms of the game meant."""
    lone = sum(len(cells) == 1 for cells in squares.values())
    numbers = sum(label.isdigit() for label in squares)
    return ZIP if 2 * min(lone, numbers) > len(squares) else NUMBERLINK


def _check_pairs(squares: dict[str, list[Square]], rows: Sequence[Row], kind: Kind) -> None:
    for label, cells in squares.items():
        if len(cells) != 2:
            times = "only once" if len(cells) == 1 else f"{len(cells)} times"
            places = "; ".join(map(place, cells[:3])) + ("; ..." if cells[3:] else "")
            raise BoardError(
                f"Line {rows[cells[:3][-1][0]].line}: the label {label} stands {times} "
                f"({places}), but {kind.title} needs each twice."
            )


def _check_numbers(squares: dict[str, list[Square]], rows: Sequence[Row], kind: Kind) -> None:
    """The board itself looks for gaps and repeats."""
    for label, cells in squares.items():
        if not label.isdigit():
            raise BoardError(
                f"Line {rows[cells[0][0]].line}: {kind.title} takes numbers, "
                f"not the letter {label} at {place(cells[0])}."
            )


@lru_cache(maxsize=256)
def _pair_labels(labels: tuple[str, ...]) -> Mapping[int, str]:
    """Numbers are their own values, and A to Z are 1 to 26. Other labels take what is spare.

    Numbers that start at 0 are each raised by 1.
    """
    both_cases = any(label.islower() and label.upper() in labels for label in labels)
    numbers: dict[str, int] = {
        label: int(label) + ("0" in labels) for label in labels if label.isdigit()
    }
    taken = set(numbers.values())
    for rank, label in enumerate(labels):
        if label not in numbers:
            number = 0
            if label.isascii():
                number = ord(label.upper()) - ord("A") + 1 + 26 * (both_cases and label.islower())
            numbers[label] = number if number and number not in taken else rank - len(labels)
    values = pair_values(numbers.values())
    return {values[number]: label for label, number in numbers.items()}
