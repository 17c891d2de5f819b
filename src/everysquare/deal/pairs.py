"""The dealer of Numberlink: a cover first, then dots on the ends of its lines (N11)."""

from collections.abc import Iterator

from everysquare.core.board import Board, Clue
from everysquare.core.grid import Line, link
from everysquare.core.rng import Rng
from everysquare.deal.covers import SHORTEST, Cover
from everysquare.deal.looks import mostly_straight
from everysquare.deal.order import Order, graded, proved
from everysquare.reason import grade, open_links

_ROUNDS = 8
_CUTS_TRIED = 10
#: How often a tricky cover is nudged, and the moves in one nudge.
_NUDGES, _NUDGE = 30, 12


def pairs(order: Order, rng: Rng) -> Iterator[Board | None]:
    while True:
        lines = _try_cover(order, rng)
        yield _finished(order, lines) if lines else None
        if lines and order.only_deep:
            yield from _deepened(order, lines, rng)


def _try_cover(order: Order, rng: Rng) -> list[Line] | None:
    fewest = order.count or max(3, order.area // 11 + 1) + rng.below(2)
    cover = Cover(order.width, order.height)
    for _ in range(_ROUNDS):
        # The last round starts with the right count, so that the lines settle into new shapes.
        ready = len(cover.lines) == fewest
        cover.stir(fewest, 12 * order.area, rng)
        if ready:
            break
    lines = [order.line(line) for line in cover.lines]
    if min(map(len, lines)) < SHORTEST or order.count not in (None, len(lines)):
        return None
    if order.count is None:
        # Few large covers can be reasoned out as they are, but a custom size may take more pairs.
        most = order.area // (6 if order.grades[-1] == "plain" else 8)
        while len(lines) < most and _cut_where_stuck(lines, order, rng):
            pass
    return lines


def _deepened(order: Order, lines: list[Line], rng: Rng) -> Iterator[Board | None]:
    """Nudge a tricky cover for as long as it stays tricky, since deep ones lie close to those."""
    cover = Cover(order.width, order.height)
    if grade(_dotted(order, lines), "tricky") != "tricky":
        return
    for _ in range(_NUDGES):
        cover.lay([row * order.width + col for row, col in line] for line in lines)
        cover.stir(order.count or max(3, len(lines) - 1), _NUDGE, rng)
        nudged = [order.line(line) for line in cover.lines]
        board = _dotted(order, nudged)
        if board == _dotted(order, lines) or mostly_straight(nudged):
            continue
        needed = grade(board)
        yield _finished(order, nudged) if needed == "deep" else None
        if needed == "tricky":
            lines = nudged


def _finished(order: Order, lines: list[Line]) -> Board | None:
    board = None if mostly_straight(lines) else graded(_dotted(order, lines), order)
    return board if board and proved(board) else None


def _cut_where_stuck(lines: list[Line], order: Order, rng: Rng) -> bool:
    """Cut a long line in two at a link that the reasoner cannot decide, if there is one."""
    stuck = set(open_links(_dotted(order, lines), order.grades[-1]))
    cuts = [
        [*lines[:which], line[:at], line[at:], *lines[which + 1 :]]
        for which, line in enumerate(lines)
        for at in range(SHORTEST, len(line) - SHORTEST + 1)
        if link(line[at - 1], line[at]) in stuck
    ]
    if not cuts:
        return False
    rng.shuffle(cuts)
    lines[:] = min(
        cuts[:_CUTS_TRIED], key=lambda cut: len(open_links(_dotted(order, cut), "plain"))
    )
    return True


def _dotted(order: Order, lines: list[Line]) -> Board:
    """Pairs are numbered in the reading order of their first dots."""
    solution = tuple(sorted(min(line, line[::-1]) for line in lines))
    clues = [Clue(line[end], value) for value, line in enumerate(solution, 1) for end in (0, -1)]
    return Board(order.game, order.width, order.height, tuple(clues), solution=solution)
