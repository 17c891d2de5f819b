"""The rule checker. It shares nothing with the solver, so that each can test the other.

The page checks steps itself; tests/cases/faults.json holds both to the same codes.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from everysquare.core.board import Board
from everysquare.core.grid import Square, link, touching

FaultCode = Literal[
    "off-board",
    "bad-start",
    "not-beside",
    "wall",
    "square-twice",
    "past-end",
    "out-of-order",
    "other-dot",
    "unfinished",
    "empty-square",
]


class Fault(NamedTuple):
    code: FaultCode
    square: Square


def first_fault(board: Board, lines: Sequence[Sequence[Square]]) -> Fault | None:
    """Say what first keeps `lines` from solving `board`, or None if they solve it.

    An illegal step comes before an unfinished line, and that before an empty square.
    """
    values = dict(board.clues)
    walls = set(board.walls)
    paired = board.kind.paired
    highest = max(values.values())
    filled: set[Square] = set()
    started: set[int] = set()

    for line in filter(None, lines):
        start = values.get(line[0])
        if start is None or start in started or not (paired or start == 1):
            return Fault("bad-start", line[0])
        started.add(start)
        filled.add(line[0])
        reached, ended = start, False
        for before, square in pairwise(line):
            value = values.get(square)
            if not board.holds(square):
                return Fault("off-board", square)
            if not touching(before, square):
                return Fault("not-beside", square)
            if ended:
                return Fault("past-end", square)
            if link(before, square) in walls:
                return Fault("wall", square)
            if value is not None and paired and value != start:
                return Fault("other-dot", square)
            if square in filled:
                return Fault("square-twice", square)
            if value is not None and not paired and value != reached + 1:
                return Fault("out-of-order", square)
            filled.add(square)
            if value is not None:
                reached, ended = value, paired or value == highest

    for cell, _ in board.clues:
        if cell not in filled:
            return Fault("unfinished", cell)
    for index in range(board.width * board.height):
        if divmod(index, board.width) not in filled:
            return Fault("empty-square", divmod(index, board.width))
    return None
