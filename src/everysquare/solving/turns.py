"""The turns of a grid that have an inside: its 2×2 blocks, or their like among hexagons.

A turn at a node has two *arms*. Its *inside* is the other node that both arms lead to, so a line
could go round by either. Among hexagons the turn is one of 120°, and the inside touches the node
too. A *sharp* turn, which only hexagons have, is one whose arms touch each other.
"""

from functools import lru_cache
from typing import NamedTuple

from everysquare.core.grid import NOWHERE, Grid, Node


class Turn(NamedTuple):
    at: Node
    #: The bits of its two sides.
    ways: int
    #: In rising order.
    arms: tuple[Node, Node]
    inside: Node
    #: The ways of the inside that lead away from the turn.
    away: int


@lru_cache(maxsize=8)
def turns_of(grid: Grid) -> list[Turn]:
    """Every turn whose four nodes have all their links to each other."""
    exits, sides = grid.exits, grid.sides
    turns = []
    # Up and left first, and down and right last.
    for side in (3, 0, 2, 1) if grid.has_blocks else range(sides):
        between = [(side + nth) % sides for nth in range(sides // 2)]
        first, last = between[0], between[-1]
        ways, away = 1 << first | 1 << last, sum(1 << nth for nth in between)
        for at in grid.nodes:
            a, b = sorted((exits[at][first], exits[at][last]))
            inside = grid.inside(at, side) if grid.has_blocks else exits[at][between[1]]
            if NOWHERE not in (a, inside) and a in exits[inside] and b in exits[inside]:
                turns.append(Turn(at, ways, (a, b), inside, away))
    return turns


def sharp_turns(grid: Grid, at: Node) -> list[int]:
    """The bits of each two sides of a node whose exits have a link to each other."""
    if grid.has_blocks:
        return []
    exits = grid.exits[at]
    return [
        1 << side | 1 << (side - 1) % grid.sides
        for side, near in enumerate(exits)
        if NOWHERE not in (near, exits[side - 1]) and exits[side - 1] in grid.exits[near]
    ]
