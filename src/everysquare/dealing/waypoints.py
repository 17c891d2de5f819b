"""The dealer of Waypoints: an exact count of numbers, no walls, and no pattern to lean on."""

from collections.abc import Iterator

from everysquare.core.board import Board
from everysquare.core.rng import Rng
from everysquare.dealing import symmetry
from everysquare.dealing.looks import clumped
from everysquare.dealing.numbers import Numbering
from everysquare.dealing.paths import snake, stir
from everysquare.dealing.request import Request, graded


def deal_waypoints(request: Request, rng: Rng) -> Iterator[Board | None]:
    grid, count = request.rectangle, request.count or request.width
    path = snake(grid)
    stir(path, grid, 15 * request.area, rng)
    while True:
        stir(path, grid, 2 * request.area, rng)
        numbering = Numbering(request, grid, path, symmetry.NONE, rng)
        yield _filled(numbering, request, count) if numbering.make_unique(count) else None


def _filled(numbering: Numbering, request: Request, count: int) -> Board | None:
    """Spend the spare waypoints: first where the reasoner sticks, then on the longest gaps."""
    while len(numbering) < count:
        if not (numbering.ease() or numbering.spread()):
            return None
    board = numbering.board()
    return None if clumped(board) else graded(board, request)
