"""Telling a board from those dealt before. Turns and mirrors count as the same board."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import chain

from everysquare.core.board import Board, squares_by_value
from everysquare.core.grid import Square, link
from everysquare.core.symmetry import images
from everysquare.formats.ids import from_id, to_id

Form = tuple[object, ...]

#: After this many repeats in a row, new boards have run out.
REDEALS = 500

_images = lru_cache(maxsize=16)(images)


@lru_cache(maxsize=1024)
def canonical_form(board: Board) -> Form:
    """A value that boards share just when they are turns or mirrors of each other."""
    clues = squares_by_value(board).values()

    def arrange(places: list[tuple[Square, ...]]) -> list[tuple[Square, ...]]:
        # A pair's letter means nothing, but the order of numbers does.
        return board.rules.choose(numbers=places, pairs=sorted(places))

    return min(
        (
            tuple(arrange([tuple(sorted(move[at] for at in squares)) for squares in clues])),
            tuple(sorted(link(move[a], move[b]) for a, b in board.walls)),
            (grid.width, grid.height, grid.holes, grid.bridges, grid.warps, grid.hexagonal),
        )
        for grid, move in _images(board.grid.unwalled)
    )


class Dealt:
    """The boards had so far, so that the next may be a new one.

    A small size can run out. Turns and mirrors of earlier boards are then let pass, and once
    those have run out too, any board.
    """

    def __init__(self, boards: Iterable[Board] = ()) -> None:
        self._seen: dict[Callable[[Board], object], set[object]] = {
            canonical_form: set(),
            to_id: set(),
        }
        for board in boards:
            self.add(board)

    def fresh(self, deal: Callable[..., Board], seed: str, board: Board | None = None) -> Board:
        """The seed's board, which may be given, or if that is a repeat, a new one in its place."""
        board = board or deal(seed=seed)
        for key, seen in list(self._seen.items()):
            redeals = (deal(seed=f"{seed}/again/{nth}") for nth in range(1, REDEALS))
            for other in chain([board], redeals):
                if key(other) not in seen:
                    self.add(other)
                    return other
            del self._seen[key]
        return board

    def add(self, board: Board) -> bool:
        """Note the board, and say whether it is new."""
        new = all(key(board) not in seen for key, seen in self._seen.items())
        for key, seen in self._seen.items():
            seen.add(key(board))
        return new


def dealt_like(board: Board, ids: Iterable[str]) -> Dealt:
    """Of many ids, reads only those of the board's game and size, since no other can repeat it."""
    game_and_size = to_id(board).split("-")[:2]
    return Dealt(from_id(it) for it in ids if it.split("-")[:2] == game_and_size)
