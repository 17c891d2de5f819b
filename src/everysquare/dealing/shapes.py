"""Drawing a grid of each shape (S1 to S4)."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations, product

from everysquare.core.grid import NOWHERE, Grid, Square, shared
from everysquare.core.rng import Rng
from everysquare.core.shapes import possible_warps
from everysquare.dealing.symmetry import HALF_TURN, MIRROR, TWO_MIRRORS, Symmetry, images

#: The least and the most of a rectangle, in percent, that an outline cuts away.
_HOLES_PERCENT = 7, 28
#: Bridges are this many steps apart, or they would share a neighbour.
_BRIDGES_APART = 3


def draw_grid(rectangle: Grid, shape: str | None, rng: Rng) -> Grid | None:
    """The rectangle with that shape, or None if this try came to nothing."""
    return _SHAPES[shape](rectangle, rng) if shape else rectangle


def draw_outline(rectangle: Grid, symmetry: Symmetry, rng: Rng) -> Grid | None:
    """Cut away a corner, a notch or an island or two, repeated by the symmetry."""
    width, height = rectangle.width, rectangle.height
    cuts = [_corner, _notch, _island]
    rng.shuffle(cuts)
    holes = {
        copy
        for cut in cuts[: 1 + rng.below(2)]
        for square in cut(width, height, rng)
        for copy in images(symmetry, square, width, height)
    }
    least, most = _HOLES_PERCENT
    if not least * width * height <= 100 * len(holes) <= most * width * height:
        return None
    grid = shared(replace(rectangle, holes=tuple(sorted(holes))))
    return grid if _fills_its_frame(grid) and _roomy(grid) and _in_one_piece(grid) else None


def _corner(width: int, height: int, rng: Rng) -> list[Square]:
    """A block or a staircase."""
    rows, cols = 1 + rng.below(height // 3), 1 + rng.below(width // 3)
    if rng.chance(50):
        return list(product(range(rows), range(cols)))
    return [(row, col) for row in range(rows) for col in range(rows - row)]


def _notch(width: int, height: int, rng: Rng) -> list[Square]:
    """In the middle of the top or the left side."""
    if rng.chance(50):
        return list(product(range(1 + rng.below(height // 4)), _middle(width, rng)))
    return list(product(_middle(height, rng), range(1 + rng.below(width // 4))))


def _island(width: int, height: int, rng: Rng) -> list[Square]:
    """A block in the middle or, where there is room, in a quarter."""
    if min(width, height) < 8 or rng.chance(60):
        return list(product(_middle(height, rng), _middle(width, rng)))
    side = 1 + rng.below(min(width, height) // 5)
    return list(product(range(2, 2 + side), range(2, 2 + side)))


def _middle(length: int, rng: Rng) -> range:
    margin = (length - 1) // 2 - rng.below(1 + length // 7)
    return range(margin, length - margin)


def _fills_its_frame(grid: Grid) -> bool:
    rows, cols = zip(*grid.line_squares(grid.nodes), strict=True)
    return len(set(rows)) == grid.height and len(set(cols)) == grid.width


def _roomy(grid: Grid) -> bool:
    """Whether every square is in a whole 2×2 block, which leaves no dead end and no corridor."""
    return all(
        any(grid.inside(node, side) != NOWHERE for side in range(grid.sides)) for node in grid.nodes
    )


def _in_one_piece(grid: Grid) -> bool:
    reached = {grid.nodes[0]}
    queue = list(reached)
    for node in queue:
        queue += [near for near in grid.neighbours[node] if near not in reached]
        reached.update(grid.neighbours[node])
    return len(reached) == len(grid.nodes)


def _holes(rectangle: Grid, rng: Rng) -> Grid | None:
    return draw_outline(rectangle, rng.choice([TWO_MIRRORS, TWO_MIRRORS, HALF_TURN, MIRROR]), rng)


def _bridges(rectangle: Grid, rng: Rng) -> Grid | None:
    width, height = rectangle.width, rectangle.height
    count = 1 + width * height // 64 + rng.below(1 + width * height // 48)
    bridges = sorted((1 + rng.below(height - 2), 1 + rng.below(width - 2)) for _ in range(count))
    for (row, col), (other_row, other_col) in combinations(bridges, 2):
        if abs(row - other_row) + abs(col - other_col) < _BRIDGES_APART:
            return None
    return shared(replace(rectangle, bridges=tuple(bridges)))


def _warps(rectangle: Grid, rng: Rng) -> Grid | None:
    """None runs along the rim, so that no square has two."""
    warps = [
        warp
        for warp in possible_warps(rectangle)
        if len(rectangle.neighbours[rectangle.node(warp[0])]) > 2
    ]
    rng.shuffle(warps)
    count = 1 + len(warps) // 8 + rng.below(1 + len(warps) // 6)
    return shared(replace(rectangle, warps=tuple(sorted(warps[:count]))))


def _hexagons(rectangle: Grid, rng: Rng) -> Grid | None:
    return shared(replace(rectangle, hexagonal=True))


_SHAPES: dict[str, Callable[[Grid, Rng], Grid | None]] = {
    "holes": _holes,
    "bridges": _bridges,
    "warps": _warps,
    "hex": _hexagons,
}
