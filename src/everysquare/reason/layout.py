"""A board's nodes and links, numbered so that reasoning can use lists and bit masks.

The numbers are those of the board's *standard position*: the one of its turns and mirror images
that sorts first, with its pairs renumbered as they are met. So every tie between deductions falls
the same way whichever way up the board came, and a grade or rating cannot depend on that.

A *mask* is a set of nodes, or of links, held in one int.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from everysquare.core.board import Board
from everysquare.core.grid import NOWHERE, Grid, Link, Node, Square, link
from everysquare.core.symmetry import Image, images


class Layout:
    def __init__(self, grid: Grid, move: dict[Square, Square]) -> None:
        """`move` takes the board's squares to those of `grid`, its standard position."""
        self.grid, self._move = grid, move
        self.size = grid.size
        back = {landed: square for square, landed in move.items()}
        #: Each node's square on the board as it was given.
        self.squares = [back.get(square, square) for square in grid.squares]
        #: Each link's two nodes, rising.
        self.ends = grid.links
        self._numbers = numbers = {ends: number for number, ends in enumerate(self.ends)}
        #: Each node's links, clockwise, with the node that each leads to.
        self.exits = [
            [(numbers[(a, b) if a < b else (b, a)], b) for b in exits if b != NOWHERE]
            for a, exits in enumerate(grid.exits)
        ]
        #: The distances between linked nodes, so that an area can be flooded by shifting masks.
        self.strides = sorted({b - a for a, b in self.ends})
        #: For each link the place of its stride, and for each stride the mask of its lower nodes.
        self.stride_of = [self.strides.index(b - a) for a, b in self.ends]
        self.passable = [0] * len(self.strides)
        for stride, (a, _) in zip(self.stride_of, self.ends, strict=True):
            self.passable[stride] |= 1 << a

    @cached_property
    def turns(self) -> list[list[tuple[int, Node, int]]]:
        """As `exits`, with the side of that node which comes next clockwise after the link."""
        exits = self.exits
        return [
            [(link, b, (exits[b].index((link, a)) + 1) % len(exits[b])) for link, b in own]
            for a, own in enumerate(exits)
        ]

    def node(self, square: Square) -> Node:
        return self.grid.node(self._move[square])

    def number(self, a: Square, b: Square) -> int:
        """The link between two squares."""
        first, second = sorted(self.grid.link_nodes(self._move[a], self._move[b]))
        return self._numbers[first, second]

    def spell(self, number: int) -> Link:
        a, b = self.ends[number]
        return link(self.squares[a], self.squares[b])

    def spell_from(self, number: int, start: Node) -> Link:
        return self.squares[start], self.squares[sum(self.ends[number]) - start]

    def spell_all(self, nodes: int) -> tuple[Square, ...]:
        return tuple(sorted({self.squares[node] for node in members(nodes)}))


class Placing(NamedTuple):
    layout: Layout
    #: Each node's *tag*, or 0. A number is its own tag, and pairs are tagged from 1.
    tags: list[int]
    #: For each tag, the clue's value on the board as it was given.
    values: list[int]


def standard_position(board: Board) -> Placing:
    shape, renumbered = board.grid.unwalled, board.rules.renumbered

    def landed(image: Image) -> tuple[object, ...]:
        move, grid = image.move, image.grid
        clues = sorted([(move[cell], value) for cell, value in board.clues])
        return grid.width, grid.holes, grid.bridges, grid.warps, renumbered(clues)

    def walls(image: Image) -> tuple[Link, ...]:
        return tuple(sorted([link(image.move[a], image.move[b]) for a, b in board.walls]))

    turns = _images(shape)
    keys = list(map(landed, turns))
    first = min(keys)
    moved_walls, turn = min((walls(turns[at]), at) for at, key in enumerate(keys) if key == first)
    layout = _layout(shape, turn, moved_walls)
    tags, values = [0] * layout.size, [0] * (len(board.clues) + 1)
    clues = sorted((layout.node(cell), value) for cell, value in board.clues)
    for (node, tag), (_, value) in zip(renumbered(clues), clues, strict=True):
        tags[node], values[tag] = tag, value
    return Placing(layout, tags, values)


_images = lru_cache(maxsize=16)(images)


@lru_cache(maxsize=32)
def _layout(shape: Grid, turn: int, walls: tuple[Link, ...]) -> Layout:
    grid, move = _images(shape)[turn]
    return Layout(grid.with_walls(walls), move)


def members(mask: int) -> Iterator[int]:
    """The places of a mask's bits, rising."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
