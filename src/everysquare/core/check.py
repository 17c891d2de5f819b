"""The rule checker. It shares nothing with the solver, so that each can test the other.

The page checks steps itself; tests/cases/faults.json holds both to the same codes.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import index
from typing import Literal, NamedTuple

from everysquare.core.board import Board
from everysquare.core.errors import BoardError
from everysquare.core.grid import Node, Solution, Square, place
from everysquare.core.language import Message, later

#: Lines as a caller may write them, in lists or tuples.
GivenLines = Iterable[Iterable[Sequence[int]]]

FaultCode = Literal[
    "off-board",
    "bad-start",
    "not-beside",
    "wall",
    "bridge-turn",
    "square-twice",
    "past-end",
    "out-of-order",
    "other-dot",
    "unfinished",
    "empty-square",
]

_FAULTS: dict[FaultCode, Message] = {
    "off-board": later("The answer runs off the board, at {square}."),
    "bad-start": later("The answer has a line that does not start on its first clue, at {square}."),
    "not-beside": later("The answer skips a square, at {square}."),
    "wall": later("The answer crosses a wall, at {square}."),
    "bridge-turn": later("The answer turns off a bridge, at {square}."),
    "square-twice": later("The answer uses a square twice, at {square}."),
    "past-end": later("The answer runs past its last clue, at {square}."),
    "out-of-order": later("The answer meets a number out of order, at {square}."),
    "other-dot": later("The answer enters another pair's dot, at {square}."),
    "unfinished": later("The answer misses a clue, at {square}."),
    "empty-square": later("The answer leaves a square empty, at {square}."),
}


class Fault(NamedTuple):
    code: FaultCode
    square: Square

    @property
    def text(self) -> str:
        return _FAULTS[self.code](square=place(self.square))


def read_lines(lines: GivenLines, name: str = "Lines") -> Solution:
    try:
        read = [tuple((index(row), index(col)) for row, col in line) for line in lines]
    except (TypeError, ValueError):
        raise BoardError(
            f"{name} must be lists of squares, each [row, column], not {lines!r:.60}."
        ) from None
    return tuple(filter(None, read))


def in_usual_order(board: Board, lines: Solution) -> Solution:
    """A solution as boards carry it: pairs by rising value, each from its first dot."""
    values = dict(board.clues)
    turned = map(board.rules.oriented, filter(None, lines))
    return tuple(sorted(turned, key=lambda line: values[line[0]]))


def first_fault(board: Board, lines: Sequence[Sequence[Square]]) -> Fault | None:
    """Say what first keeps `lines` from solving `board`, or None if they solve it.

    An illegal step comes before an unfinished line, and that before an empty square.
    """
    values = dict(board.clues)
    grid, rules = board.grid, board.rules
    highest = max(values.values())
    filled: set[Node] = set()
    started: set[int] = set()

    for line in filter(None, lines):
        start = values.get(line[0])
        if start is None or start in started or not rules.may_start_on(start):
            return Fault("bad-start", line[0])
        started.add(start)
        node = grid.node(line[0])
        filled.add(node)
        reached, ended = start, False
        for before, square in pairwise(line):
            value = values.get(square)
            if not grid.holds(square):
                return Fault("off-board", square)
            if grid.side_towards(before, square) is None:
                return Fault("not-beside", square)
            if ended:
                return Fault("past-end", square)
            leaving, arriving = grid.link_nodes(before, square)
            if leaving != node:
                return Fault("bridge-turn", square)
            node = arriving
            if node not in grid.exits[leaving]:
                return Fault("wall", square)
            # A number met again is a square used twice. Another pair's dot is always just that.
            astray = value is not None and value != reached + rules.gap
            if astray and not (node in filled and rules.gap):
                return Fault(rules.wrong_clue, square)
            if node in filled:
                return Fault("square-twice", square)
            filled.add(node)
            if value is not None:
                reached, ended = value, rules.may_end_on(value, highest)

    for cell, _ in board.clues:
        if grid.node(cell) not in filled:
            return Fault("unfinished", cell)
    empty = [grid.squares[node] for node in grid.nodes if node not in filled]
    return Fault("empty-square", min(empty)) if empty else None
