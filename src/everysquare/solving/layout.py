"""A board as the searches see it: clues by node, and each node's links as bits, one a side."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from everysquare.core.board import Board
from everysquare.core.grid import NOWHERE, Grid, Node

#: The bits of all the sides that a node can have.
WAYS = 0b111111

#: A way out of a node: its bit, the change of node, and its bit as seen from the other end.
Way = tuple[int, int, int]
#: Lines as nodes, in the order of a solution. In a *routing* they may leave nodes empty.
Lines = list[list[Node]]


@lru_cache(maxsize=1024)
def _way_table(ways: tuple[Way, ...]) -> list[tuple[Way, ...]]:
    """Which of these ways each number's low bits stand for. Most nodes share a few tables."""
    return [tuple(way for way in ways if bits & way[0]) for bits in range(WAYS + 1)] * 3


@lru_cache(maxsize=32)
def _ways_of(grid: Grid) -> tuple[list[list[tuple[Way, ...]]], list[int]]:
    """For each node its table of ways, towards the lowest node first, and the bits of them all."""
    tables, bits = [], []
    for at, exits in enumerate(grid.exits):
        sides = sorted((near, side) for side, near in enumerate(exits) if near != NOWHERE)
        ways = tuple((1 << side, near - at, 1 << grid.opposite(side)) for near, side in sides)
        tables.append(_way_table(ways))
        bits.append(sum(way[0] for way in ways))
    return tables, bits


class Layout:
    def __init__(self, board: Board) -> None:
        self.grid = grid = board.grid
        # Dealers try many sets of walls on one shape, so the tables come from the bare shape.
        self.shape = shape = grid.unwalled
        self.size = shape.size
        self.nodes = shape.nodes
        #: The steps that trying one link counts for, since a sweep copies the board each time.
        self.step_cost = 1 + self.size // 400
        self.rules = board.rules
        self.ways, unwalled = _ways_of(shape)
        #: For each node, the ways that no wall or rim shuts.
        self.open = unwalled[:]
        for wall in grid.walls:
            a, b = shape.link_nodes(*wall)
            side = shape.exits[a].index(b)
            self.open[a] -= 1 << side
            self.open[b] -= 1 << shape.opposite(side)

        self.clues = {shape.node(cell): value for cell, value in board.clues}
        met = sorted(self.clues, key=self.clues.__getitem__)
        #: For each line, the clues that it meets, in order.
        self.stops = self.rules.by_line(met)
        #: The nodes where a line starts or ends, which need one link rather than two.
        self.ends = {stops[end] for stops in self.stops for end in (0, -1)}

    def legs(self) -> list[tuple[Node, Node]]:
        """A *leg* is the part of a line from one clue to the next."""
        return [leg for stops in self.stops for leg in pairwise(stops)]

    def through(self, at: Node, ways: int) -> list[Node]:
        """The nodes that those of these ways which are open lead to."""
        return [at + step for _, step, _ in self.ways[at][self.open[at] & ways]]

    def beside(self, at: Node) -> list[Node]:
        return self.through(at, WAYS)

    def empty(self, lines: Lines) -> int:
        """How many nodes a routing leaves empty."""
        return len(self.nodes) - sum(map(len, lines))

    def trace(self, links: Iterable[tuple[Node, Node]]) -> Lines:
        """Follow `links` from the start of each line to its end."""
        # A node's two neighbours along its line, summed: knowing one gives the other.
        both = [0] * self.size
        for a, b in links:
            both[a] += b + 1
            both[b] += a + 1
        lines = []
        for stops in self.stops:
            line, before, at = [], -1, stops[0]
            while at >= 0:
                line.append(at)
                before, at = at, both[at] - before - 2
            lines.append(line)
        return lines
