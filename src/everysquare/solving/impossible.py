"""Simple proofs that a board has no solution, each as a sentence."""

from collections.abc import Collection

from everysquare.core.grid import Node, place
from everysquare.core.language import later, paragraph, tr
from everysquare.solving.layout import Layout

_NOT_FILLED = later("No lines that keep the rules fill every square.")
_SENTENCES = {
    "numbers": {
        "leaves-empty": later(
            "The numbers can be joined in order, but only by leaving squares empty."
        ),
        "no-routing": later("The numbers cannot be joined in order, even if squares stay empty."),
        "routing-unknown": later(
            "The search ended before it could tell whether the numbers can be joined if squares "
            "stay empty."
        ),
        "parity-one-line": later(
            "Parity rules it out: on a chessboard each step changes colour, so a line that ends "
            "on 1 and {high} must leave some square empty."
        ),
    },
    "pairs": {
        "leaves-empty": later("The pairs can be joined, but only by leaving squares empty."),
        "no-routing": (
            later("The pairs cannot all be joined without crossing, even if squares stay empty.")
        ),
        "routing-unknown": later(
            "The search ended before it could tell whether the pairs can be joined if squares "
            "stay empty."
        ),
        "parity-one-line": later(
            "Parity rules it out: on a chessboard each step changes colour, so a line that ends "
            "on these dots must leave some square empty."
        ),
        "parity": later(
            "Parity rules it out: on a chessboard each step changes colour, so lines that end on "
            "these dots must leave some square empty."
        ),
    },
}


def obstacle(layout: Layout) -> str | None:
    """Say why the board has no solution, if that can be seen without a search."""
    return _sealed_square(layout) or _cut_off(layout) or _parity(layout)


def why_none(layout: Layout, routable: bool | None) -> str:
    """Say why a search found no solution, given whether the clues can be joined at all."""
    sentences, seen = _SENTENCES[layout.rules.name], obstacle(layout)
    if routable is None:
        return paragraph(seen or _NOT_FILLED(), sentences["routing-unknown"]())
    return seen or sentences["leaves-empty" if routable else "no-routing"]()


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
    key = "parity" if len(layout.stops) > 1 else "parity-one-line"
    return _SENTENCES[layout.rules.name][key](high=len(layout.clues))


def _sealed_square(layout: Layout) -> str | None:
    clues, gap = layout.clues, layout.rules.gap
    for at in layout.nodes:
        ways = [
            near
            for near in layout.beside(at)
            if at not in clues or near not in clues or abs(clues[at] - clues[near]) == gap
        ]
        if not ways:
            return tr(
                "No line can reach the square at {square}: it is sealed in.",
                square=_place(layout, at),
            )
        if len(ways) == 1 and at not in layout.ends:
            return tr(
                "A line can enter the square at {square} but cannot leave it.",
                square=_place(layout, at),
            )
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
            return tr(
                "No route leads from {square} to {other}.",
                square=_place(layout, a),
                other=_place(layout, b),
            )
        unvisited -= at_a & at_b
    if unvisited:
        where = _place(layout, min(unvisited))
        return tr(
            "No line can pass through the square at {square}, so it would stay empty.", square=where
        )
    return None


def _place(layout: Layout, at: Node) -> str:
    return place(layout.shape.squares[at])
