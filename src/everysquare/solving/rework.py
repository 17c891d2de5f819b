"""Keep most of a routing, and search again in one zone of the board."""

from collections.abc import Collection, Generator, Iterator
from itertools import islice, pairwise

from everysquare.core.rng import Rng
from everysquare.solving.layout import Layout, Lines
from everysquare.solving.state import SearchState
from everysquare.solving.stretch import stretch
from everysquare.solving.sweep import Corner, diagonal_order, sweep

#: A zone gets this many steps for each of its squares.
PATIENCE = 6


def rework(
    layout: Layout, lines: Lines, zone: Collection[int], empty: Collection[int] = ()
) -> Generator[int, None, Lines | None]:
    """Return other lines that differ only within `zone` and leave just `empty` empty, or None."""
    state = SearchState(layout)
    for at in empty:
        state.drop(at)
    state.fix((a, b) for line in lines for a, b in pairwise(line) if a not in zone or b not in zone)
    yield layout.size // 6
    order = diagonal_order(layout.shape, Corner(False, False))
    for found in islice(sweep(state, order, 10**7), PATIENCE * len(zone)):
        if found and found != lines:
            return found
        yield layout.step_cost
    return None


def bands(layout: Layout) -> Iterator[set[int]]:
    """Overlapping strips of rows and of columns, narrow ones first."""
    grid = layout.shape
    for breadth in 4, 7:
        for axis, length in enumerate((grid.height, grid.width)):
            for first in range(0, length - breadth // 2, breadth // 2):
                yield {at for at in grid.nodes if 0 <= grid.squares[at][axis] - first < breadth}


def fill(layout: Layout, lines: Lines, rng: Rng) -> Generator[int, None, Lines | None]:
    """Return a solution made from a routing, or None on giving up, which proves nothing."""
    fewest, failures = layout.size, 0
    while failures < 3:
        lines = yield from stretch(layout, lines, rng)
        lines = yield from _patch(layout, lines, rng)
        left = layout.empty(lines)
        if not left:
            return lines
        fewest, failures = (left, 0) if left < fewest else (fewest, failures + 1)
    return None


def _patch(layout: Layout, lines: Lines, rng: Rng) -> Generator[int, None, Lines]:
    """Take in empty squares two at a time, by searching the ground between them."""
    empty = set(layout.nodes).difference(*lines)
    order = sorted(empty)
    rng.shuffle(order)
    for at in order:
        path = _path_to_partner(layout, at, empty) if at in empty else []
        if not path:
            continue
        zone, others = set(path), empty - {path[0], path[-1]}
        for _ in range(2 + rng.below(3)):
            zone.update([near for square in zone for near in layout.beside(square)])
        found = yield from rework(layout, lines, zone, sorted(others))
        if found:
            lines, empty = found, others
    return lines


def _path_to_partner(layout: Layout, start: int, empty: set[int]) -> list[int]:
    """A path to the nearest other empty node, if there is one.

    Where there is a two-colouring, nodes can be filled only along with one of the other colour.
    Without, a node that has no such partner may be filled alone.
    """
    colours = layout.shape.colours
    paths = [[start]]
    seen = {start}
    for path in paths:
        if path[-1] in empty and (len(path) % 2 == 0 if colours else len(path) > 1):
            return path
        for near in layout.beside(path[-1]):
            if near not in seen:
                seen.add(near)
                paths.append([*path, near])
    return [] if colours else [start]
