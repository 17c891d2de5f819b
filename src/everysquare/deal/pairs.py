"""The dealer of Numberlink: a cover first, then dots on the ends of its lines (N11)."""

from collections.abc import Iterator

from everysquare.core.board import Board, Clue
from everysquare.core.rng import Rng
from everysquare.deal.covers import SHORTEST, Cover
from everysquare.deal.order import Order, graded, proved


def pairs(order: Order, rng: Rng) -> Iterator[Board | None]:
    count = order.count or order.area // 8 + 1
    while True:
        cover = Cover(order.width, order.height)
        cover.stir(count, 60 * order.area, rng)
        if len(cover.lines) > count or min(map(len, cover.lines)) < SHORTEST:
            yield None
            continue
        board = _dotted(order, cover.lines)
        yield graded(board, order) if proved(board) else None


def _dotted(order: Order, lines: list[list[int]]) -> Board:
    solution = tuple(sorted(order.line(min(line, line[::-1])) for line in lines))
    clues = [Clue(line[end], value) for value, line in enumerate(solution, 1) for end in (0, -1)]
    return Board(order.game, order.width, order.height, tuple(clues), solution=solution)
