"""The space in which two pairs would have to cross, with the edge along which their ends lie."""

from everysquare.core.grid import NOWHERE, Grid, Node
from everysquare.core.steps import EdgeStop, Space
from everysquare.reason.areas import area_between
from everysquare.reason.knowledge import Knowledge


def space_between(knowledge: Knowledge, tips: int, grid: Grid) -> Space:
    """`grid` is that of the board as it was given, since the player sees its sides."""
    layout = knowledge.layout
    squares = layout.spell_all(area_between(knowledge, tips))
    inside, ends = ({*map(grid.node, part)} for part in (squares, layout.spell_all(tips)))

    def through(node: Node, side: int) -> Node:
        other = grid.exits[node][side]
        if other == NOWHERE:
            return NOWHERE
        shut = knowledge.marks[layout.number(grid.squares[node], grid.squares[other])] < 0
        return NOWHERE if shut else other

    start = node, side = next(
        (node, side)
        for node in sorted(inside)
        for side in range(grid.sides)
        if through(node, side) in ends
    )
    edge: list[EdgeStop] = []
    while not edge or (node, side) != start:
        square, other = grid.squares[node], through(node, side)
        if other in inside:
            node, side = other, grid.opposite(side)
        elif other in ends:
            edge.append((grid.squares[other], None))
        elif edge[-1] == (grid.adjacent(square)[side], grid.opposite(side)):
            # A wall or shut way that only juts into the space orders no ends, so it is left out.
            edge.pop()
        else:
            edge.append((square, side))
        side = (side + 1) % grid.sides
    return Space(squares, _without_detours(edge))


def _without_detours(edge: list[EdgeStop]) -> tuple[EdgeStop, ...]:
    """Less each short stretch from an end back to itself. The edge starts at an end."""
    kept, last_end = edge[:1], 0
    for stop in *edge[1:], edge[0]:
        if stop == kept[last_end] and 2 * (len(kept) - last_end) < len(edge):
            del kept[last_end:]
        if stop[1] is None:
            last_end = len(kept)
        kept.append(stop)
    return tuple(kept[:-1])
