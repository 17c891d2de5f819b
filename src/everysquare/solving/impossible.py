"""Simple proofs that a board has no solution, each as a sentence."""

from collections.abc import Collection

from everysquare.core.grid import Node, place
from everysquare.solving.layout import Layout


def obstacle(layout: Layout) -> str | None:
    """Say why the board has no solution, if that can be seen without a search."""
    return _sealed_square(layout) or _cut_off(layout) or _parity(layout)


def after_search(layout: Layout, routable: bool | None) -> str | None:
    """Say why a search found no solution, given whether the clues can be joined at all."""
    if routable is None:
        return None
    if layout.paired:
        if routable:
            return "The pairs can be joined, but only by leaving squares empty."
        return "The pairs cannot all be joined without crossing, even if squares stay empty."
    if routable:
        return "The numbers can be joined in order, but only by leaving squares empty."
    return "The numbers cannot be joined in order, even if squares stay empty."


def imbalance(layout: Layout) -> int:
    """How many more links the light squares of a chessboard need than the dark ones.

    It needs a two-colouring, and is 0 without. Each link then joins a light node to a dark one, so
    a board with a solution has none.
    """
    colours = layout.shape.colours
    if colours is None:
        return 0
    # Nodes need two links each, and the ends of lines one fewer.
    return 2 * _excess(layout.nodes, colours) - _excess(layout.ends, colours)


def _excess(nodes: Collection[Node], colours: tuple[int, ...]) -> int:
    return len(nodes) - 2 * sum(map(colours.__getitem__, nodes))


def _parity(layout: Layout) -> str | None:
    if not imbalance(layout):
        return None
    ends = "these dots" if layout.paired else f"1 and {len(layout.clues)}"
    lines = "lines that end" if len(layout.stops) > 1 else "a line that ends"
    return (
        f"Parity rules it out: on a chessboard each step changes colour, so {lines} on {ends} "
        "must leave some square empty."
    )


def _sealed_square(layout: Layout) -> str | None:
    clues, gap = layout.clues, 0 if layout.paired else 1
    for at in layout.nodes:
        ways = [
            near
            for near in layout.beside(at)
            if at not in clues or near not in clues or abs(clues[at] - clues[near]) == gap
        ]
        if not ways:
            return f"No line can reach {_name(layout, at)}: it is sealed in."
        if len(ways) == 1 and at not in layout.ends:
            return f"A line can enter {_name(layout, at)} but cannot leave it."
    return None


def _cut_off(layout: Layout) -> str | None:
    """Each leg stays within one *room*: a stretch of squares bounded by walls and clues."""
    room: dict[int, int] = {}
    for first in layout.nodes:
        if first in room or first in layout.clues:
            continue
        room[first] = first
        squares = [first]
        for at in squares:
            for near in layout.beside(at):
                if near not in room and near not in layout.clues:
                    room[near] = first
                    squares.append(near)

    unvisited = set(room.values())
    for a, b in layout.legs():
        at_a, at_b = ({room[near] for near in layout.beside(at) if near in room} for at in (a, b))
        if not at_a & at_b and b not in layout.beside(a):
            return f"There is no way from {_name(layout, a)} to {_name(layout, b)}."
        unvisited -= at_a & at_b
    if unvisited:
        return f"No line can pass through {_name(layout, min(unvisited))}, so it would stay empty."
    return None


def _name(layout: Layout, at: Node) -> str:
    where = place(layout.shape.squares[at])
    if layout.shape.squares[at] in layout.shape.bridges:
        return f"the bridge at {where}"
    if at not in layout.clues:
        return f"the square at {where}"
    # A dot goes by its place alone, since its source may have called it anything.
    return f"the dot at {where}" if layout.paired else f"the {layout.clues[at]} at {where}"
