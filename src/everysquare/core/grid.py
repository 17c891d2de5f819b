"""The grid, and the words that the whole engine uses.

A *board* is a grid of *squares*. A *link* joins two squares that share a side, and a *line* is a
chain of links. A *clue* is a number or a dot. A *wall* forbids one link.

Boards name a square by `(row, column)`, from 0. Searches use *nodes*: numbers for the places that
a line must visit once. A *hole* is no node, a *bridge* is two nodes on one square, and a *warp* is
one more link. A node's *sides* are numbered clockwise from the top, and its *exits* are the nodes
that they lead to.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from math import cos, pi, sin, sqrt

from everysquare.core.language import tr

Square = tuple[int, int]
Link = tuple[Square, Square]
Line = tuple[Square, ...]
Solution = tuple[Line, ...]
Node = int
#: Rightwards and downwards from the top left, where neighbours' centres are 1 apart.
Point = tuple[float, float]

#: The exit through a side that is shut.
NOWHERE: Node = -1
#: The sides of a square that is not a hexagon.
UP, RIGHT, DOWN, LEFT = range(4)

_SQUARE_STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)
#: From an even column, and from an odd one, which stands half a square higher.
_HEXAGON_STEPS = (
    ((-1, 0), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)),
    ((-1, 0), (-1, 1), (0, 1), (1, 0), (0, -1), (-1, -1)),
)
_HEXAGON_RADIUS = 1 / sqrt(3)


def link(a: Square, b: Square) -> Link:
    """Spell a link the one way that sets and ids expect: in reading order."""
    return (a, b) if a < b else (b, a)


def links_of(lines: Iterable[Sequence[Square]]) -> frozenset[Link]:
    return frozenset(link(a, b) for line in lines for a, b in pairwise(line))


def place(square: Square) -> str:
    """Name a square for people, who count from 1."""
    # Translators: Fills the gap {square} in other messages, after "at" or a colon.
    return tr("row {row}, column {column}", row=square[0] + 1, column=square[1] + 1)


@dataclass(frozen=True)
class Grid:
    """Where lines may go. Its tables are built on first use, so share one through `shared`.

    Squares and links are given in reading order, as a board keeps them. A square's node is
    `row * width + column`, which on a bridge is the crossing across. The crossings down follow.
    """

    width: int
    height: int
    walls: tuple[Link, ...] = ()
    holes: tuple[Square, ...] = ()
    bridges: tuple[Square, ...] = ()
    warps: tuple[Link, ...] = ()
    hexagonal: bool = False

    @property
    def shaped(self) -> bool:
        return bool(self.holes or self.bridges or self.warps or self.hexagonal)

    @cached_property
    def unwalled(self) -> "Grid":
        return self.with_walls(())

    def with_walls(self, walls: Iterable[Link]) -> "Grid":
        """The same shape, with these walls in place of its own."""
        return shared(replace(self, walls=tuple(sorted(walls))))

    # Squares and nodes

    @property
    def size(self) -> int:
        """The length of a table with a place for each node. Holes leave theirs unused."""
        return self.width * self.height + len(self.bridges)

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        """For each node, its square."""
        if self.walls:
            return self.unwalled.squares
        return (*(divmod(at, self.width) for at in range(self.width * self.height)), *self.bridges)

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        """The nodes that exist, rising. A solution visits each once."""
        if self.walls:
            return self.unwalled.nodes
        return tuple(at for at, square in enumerate(self.squares) if square not in self._holes)

    def spans(self, square: Square) -> bool:
        """Whether the square is within the rows and columns, if only as a hole."""
        return 0 <= square[0] < self.height and 0 <= square[1] < self.width

    def holds(self, square: Square) -> bool:
        return self.spans(square) and square not in self._holes

    def node(self, square: Square, towards: Square | None = None) -> Node:
        """The square's node. On a bridge, that of the crossing which leads `towards` a square."""
        if towards and towards[1] == square[1] and square in self._crossings_down:
            return self._crossings_down[square]
        return square[0] * self.width + square[1]

    def link_nodes(self, a: Square, b: Square) -> tuple[Node, Node]:
        return self.node(a, b), self.node(b, a)

    def line_nodes(self, line: Sequence[Square]) -> list[Node]:
        """The nodes that a line visits. The way that it comes onto a bridge says which."""
        before = [*line[1:2], *line] if len(line) > 1 else [None]
        return [self.node(square, other) for square, other in zip(line, before, strict=False)]

    def line_squares(self, nodes: Iterable[Node]) -> Line:
        return tuple(map(self.squares.__getitem__, nodes))

    # Links

    @property
    def sides(self) -> int:
        return 6 if self.hexagonal else 4

    def opposite(self, side: int) -> int:
        return (side + self.sides // 2) % self.sides

    def adjacent(self, square: Square) -> list[Square]:
        """What lies against each side, whether or not it is on the board. Warps do not count."""
        row, col = square
        steps = _HEXAGON_STEPS[col % 2] if self.hexagonal else _SQUARE_STEPS
        return [(row + down, col + across) for down, across in steps]

    def side_towards(self, a: Square, b: Square) -> int | None:
        """The side of `a` that leads to `b`, by a warp too, and even if a wall shuts it."""
        around = self._around(a)
        return around.index(b) if b in around else None

    @cached_property
    def exits(self) -> tuple[tuple[Node, ...], ...]:
        """For each node, the node through each side, or NOWHERE."""
        if not self.walls:
            return self._unwalled_exits()
        exits = list(self.unwalled.exits)
        for wall in self.walls:
            a, b = self.link_nodes(*wall)
            exits[a] = tuple([NOWHERE if near == b else near for near in exits[a]])
            exits[b] = tuple([NOWHERE if near == a else near for near in exits[b]])
        return tuple(exits)

    @cached_property
    def neighbours(self) -> tuple[tuple[Node, ...], ...]:
        """For each node, the nodes that a line may step to, rising."""
        return tuple(tuple(sorted(set(exits) - {NOWHERE})) for exits in self.exits)

    @cached_property
    def links(self) -> tuple[tuple[Node, Node], ...]:
        """Every link that no wall forbids, as two rising nodes, in rising order."""
        return tuple((a, b) for a, near in enumerate(self.neighbours) for b in near if a < b)

    # What shortcuts may rely on

    @property
    def planar(self) -> bool:
        """Whether no two links cross, with each node's exits in their true order round it."""
        return not (self.bridges or self.warps)

    @property
    def has_blocks(self) -> bool:
        """Whether squares meet in 2×2 blocks. Hexagons meet in threes."""
        return not self.hexagonal

    def inside(self, node: Node, side: int) -> Node:
        """The node inside a turn through `side` and the next side clockwise.

        It is NOWHERE unless the four make a real 2×2 block, with all four of its links.
        """
        exits, after = self.exits, (side + 1) % 4
        a, b = exits[node][side], exits[node][after]
        if not self.has_blocks or NOWHERE in (a, b) or exits[a][after] != exits[b][side]:
            return NOWHERE
        return exits[a][after]

    @cached_property
    def colours(self) -> tuple[int, ...] | None:
        """For each node 0 or 1, so that every link changes colour; or None if that cannot be.

        Where a chessboard will do, it is the one with 0 at the top left. Walls are ignored.
        """
        if self.walls:
            return self.unwalled.colours
        colours = [sum(square) % 2 for square in self.squares]
        seen: set[Node] = set()
        for first in self.nodes:
            queue = [] if first in seen else [first]
            seen.add(first)
            for at in queue:
                for near in self.neighbours[at]:
                    if near not in seen:
                        seen.add(near)
                        colours[near] = 1 - colours[at]
                        queue.append(near)
                    elif colours[near] == colours[at]:
                        return None
        return tuple(colours)

    # Positions

    @property
    def extent(self) -> Point:
        """The width and height of the whole picture."""
        if self.hexagonal:
            return (1.5 * self.width + 0.5) * _HEXAGON_RADIUS, self.height + 0.5
        return self.width, self.height

    def centre(self, square: Square) -> Point:
        row, col = square
        if self.hexagonal:
            return (1.5 * col + 1) * _HEXAGON_RADIUS, row + (0.5 if col % 2 else 1)
        return col + 0.5, row + 0.5

    def edge(self, square: Square, side: int) -> tuple[Point, Point]:
        """The two corners of a side, clockwise."""
        (x, y), half = self.centre(square), pi / self.sides
        radius = 0.5 / cos(half)
        first, second = (
            (round(x + radius * sin(angle), 6), round(y - radius * cos(angle), 6))
            for angle in ((2 * side - 1) * half, (2 * side + 1) * half)
        )
        return first, second

    @cached_property
    def _holes(self) -> frozenset[Square]:
        return frozenset(self.holes)

    @cached_property
    def _crossings_down(self) -> dict[Square, Node]:
        return {square: at for at, square in enumerate(self.bridges, self.width * self.height)}

    @cached_property
    def _warp_exits(self) -> dict[Square, list[tuple[int, Square]]]:
        exits: dict[Square, list[tuple[int, Square]]] = {}
        for first, last in self.warps:
            side = LEFT if first[0] == last[0] else UP
            exits.setdefault(first, []).append((side, last))
            exits.setdefault(last, []).append((self.opposite(side), first))
        return exits

    def _around(self, square: Square) -> list[Square]:
        around = self.adjacent(square)
        for side, near in self._warp_exits.get(square, ()):
            around[side] = near
        return around

    def _unwalled_exits(self) -> tuple[tuple[Node, ...], ...]:
        node_of = {self.squares[at]: at for at in reversed(self.nodes)}
        exits = [[NOWHERE] * self.sides for _ in range(self.size)]
        for square, at in node_of.items():
            exits[at] = [node_of.get(near, NOWHERE) for near in self._around(square)]
        # So far a bridge is one node. Its links up and down now go to the crossing down.
        for square, down in self._crossings_down.items():
            across = node_of[square]
            for side in UP, DOWN:
                near = exits[down][side] = exits[across][side]
                exits[across][side] = NOWHERE
                if near != NOWHERE:
                    exits[near][self.opposite(side)] = down
        return tuple(map(tuple, exits))


@lru_cache(maxsize=64)
def shared(grid: Grid) -> Grid:
    """The one copy of an equal grid in recent use, with whatever tables it has built."""
    return grid
