"""Walls drawn as a setter would: a few bold strokes along the grid's lines, repeated.

A stroke runs from corner to corner. A corner is named after the square below and right of it.
"""

from collections import Counter
from itertools import pairwise

from everysquare.core.grid import Grid, Link, Square
from everysquare.core.rng import Rng
from everysquare.dealing.symmetry import Symmetry, images

#: Strokes, as a pen draws them: forward one square, or turn left or right. Each is also used
#: mirrored, at any heading, and the pen may go back over its own line.
_STROKES = (
    *("FF", "FFF", "FFFF"),  # bars
    *("FRF", "FFRF", "FFRFF", "FFFRF", "FFFRFF", "FFFRFFF"),  # corners
    *("FRFRF", "FRFFRF", "FFRFRFF", "FRFFFRF", "FRFFFFRF", "FFRFFRFF"),  # brackets
    *("FRFLF", "FFRFLFF", "FRFFLF", "FRFLFRF"),  # steps
    *("FFRFRF", "FFFRFRF", "FFRFFRFRF"),  # hooks
    *("FFRRFRF", "FFRRFRFF"),  # tees
)
_TRIES = 40


def draw_walls(grid: Grid, symmetry: Symmetry, rng: Rng) -> list[Link]:
    """A symmetric design. It may be empty, or leave no path."""
    width, height, area = grid.width, grid.height, len(grid.nodes)
    wanted = area // 6 + rng.below(area // 7)
    walls: set[Link] = set()
    taken: set[Square] = set()
    for _ in range(_TRIES):
        copies = list(
            zip(
                *(
                    images(symmetry, at, width + 1, height + 1)
                    for at in _stroke(width, height, rng)
                ),
                strict=True,
            )
        )
        corners = {corner for copy in copies for corner in copy}
        added = {_wall(a, b) for copy in copies for a, b in pairwise(copy)}
        more = walls | added
        # Strokes that touch earlier ones blur into a maze.
        if corners & taken or len(more) > wanted + area // 10 or not _roomy(more, grid):
            continue
        walls = more
        taken |= corners
        if len(walls) >= wanted:
            break
    return sorted(walls)


def _stroke(width: int, height: int, rng: Rng) -> list[Square]:
    row, col = 1 + rng.below(height - 1), 1 + rng.below(width - 1)
    down, across = rng.choice(((0, 1), (1, 0), (0, -1), (-1, 0)))
    clockwise = rng.choice("RL")
    corners = [(row, col)]
    for letter in rng.choice(_STROKES):
        if letter == "F":
            row, col = row + down, col + across
            corners.append((row, col))
        else:
            down, across = (across, -down) if letter == clockwise else (-across, down)
    return corners


def _wall(a: Square, b: Square) -> Link:
    row, col = min(a, b)
    return ((row - 1, col) if a[0] == b[0] else (row, col - 1), (row, col))


def _roomy(walls: set[Link], grid: Grid) -> bool:
    """Whether the walls are all on the board, and leave at most two dead ends, for the path's."""
    if not all(grid.holds(a) and grid.holds(b) for a, b in walls):
        return False
    shut = Counter(grid.node(square) for wall in walls for square in wall)
    exits = [len(grid.neighbours[node]) - count for node, count in shut.items()]
    return 0 not in exits and exits.count(1) <= 2
