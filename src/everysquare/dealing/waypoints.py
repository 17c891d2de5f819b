"""The dealer of Waypoints: an exact count of numbers, no walls, and no pattern to lean on."""

from collections.abc import Callable, Iterator

from everysquare.core.board import Board, Clue
from everysquare.core.grid import Square
from everysquare.core.rng import Rng
from everysquare.dealing import symmetry
from everysquare.dealing.looks import clumped, huddled
from everysquare.dealing.numbers import Numbering
from everysquare.dealing.paths import snake, stir
from everysquare.dealing.request import Request, graded, proved

_NUDGES = 150


def deal_waypoints(request: Request, rng: Rng) -> Iterator[Board | None]:
    grid, count = request.rectangle, request.count or request.width
    path = snake(grid)
    stir(path, grid, 15 * request.area, rng)
    while True:
        stir(path, grid, 2 * request.area, rng)
        numbering = Numbering(request, grid, path, symmetry.NONE, rng)
        yield _filled(numbering, request, count) if numbering.make_unique(count) else None


def nudged(
    request: Request, board: Board, suits: Callable[[Board], bool], rng: Rng
) -> Board | None:
    """Move one waypoint at a time, keeping each move that suits and leaves one solution."""
    [line] = board.solution or ()
    line = line[::-1] if rng.chance(50) else line

    def numbered(squares: set[Square]) -> Board:
        clues = map(Clue, filter(squares.__contains__, line), range(1, len(squares) + 1))
        return request.board(board.grid, clues, (line,))

    squares = {cell for cell, _ in board.clues}
    for _ in range(_NUDGES):
        dropped = rng.choice([square for square in line[1:-1] if square in squares])
        moved = squares ^ {dropped, rng.choice([it for it in line if it not in squares])}
        other = numbered(moved)
        if not (huddled(moved) or clumped(other)) and proved(other) and suits(other):
            squares = moved
    return graded(numbered(squares), request)


def _filled(numbering: Numbering, request: Request, count: int) -> Board | None:
    """Spend the spare waypoints: first where the reasoner sticks, then on the longest gaps."""
    while len(numbering) < count:
        if not (numbering.ease() or numbering.spread()):
            return None
    board = numbering.board()
    return None if clumped(board) else graded(board, request)
