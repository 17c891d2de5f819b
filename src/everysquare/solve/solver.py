"""Decide links until every square is full."""

from collections.abc import Iterable

from everysquare.core.board import Board, squares_by_value
from everysquare.core.grid import Link, Solution, neighbours
from everysquare.solve.budget import Budget
from everysquare.solve.results import Found, Result, verdict


def solve(board: Board, *, steps: int | None = None, timeout: float | None = None) -> Result:
    return verdict(_search(board, 2, Budget(steps, timeout), ()))


def find(
    board: Board, *, limit: int, steps: int | None = None, fixed: Iterable[Link] = ()
) -> Found:
    return _search(board, limit, Budget(steps), fixed)


def _search(board: Board, limit: int, budget: Budget, fixed: Iterable[Link]) -> Found:
    width, size = board.width, board.width * board.height
    free = list(neighbours(width, board.height))
    need, mate, tag = [2] * size, list(range(size)), [0] * size
    taken: list[tuple[int, int]] = []
    work = list(range(size))
    starts = []
    clues = squares_by_value(board)
    for value, cells in clues.items():
        for nth, (row, col) in enumerate(cells):
            at = row * width + col
            tag[at] = 3 * value + nth if board.kind.paired else value
            if board.kind.paired or value in (1, len(clues)):
                need[at] = 1
            if nth == 0 and (board.kind.paired or value == 1):
                starts.append(at)

    def block(a: int, b: int) -> None:
        near = free[a]
        i = near.index(b)
        free[a] = near[:i] + near[i + 1 :]
        near = free[b]
        i = near.index(a)
        free[b] = near[:i] + near[i + 1 :]
        work.extend((a, b))

    def screen(a: int) -> None:
        for b in free[a]:
            if b == mate[a] or (tag[a] and tag[b] and abs(tag[a] - tag[b]) != 1):
                block(a, b)

    def take(a: int, b: int) -> bool:
        if b not in free[a] or not need[a] or not need[b]:
            return False
        block(a, b)
        taken.append((a, b))
        far_a, far_b, tag_a, tag_b = mate[a], mate[b], tag[a], tag[b]
        if not tag_a:
            tag[far_a] = tag_b
        if not tag_b:
            tag[far_b] = tag_a
        mate[far_a], mate[far_b] = far_b, far_a
        for square in a, b:
            need[square] -= 1
            if not need[square]:
                for other in free[square]:
                    block(square, other)
        screen(far_a)
        screen(far_b)
        return True

    def settle() -> bool:
        while work:
            a = work.pop()
            spare = len(free[a]) - need[a]
            if spare < 0 or (not spare and need[a] and not take(a, free[a][0])):
                work.clear()
                return False
        return True

    def lines() -> Solution:
        joined = [0] * size
        for a, b in taken:
            joined[a] += b + 1
            joined[b] += a + 1
        found = []
        for at in starts:
            line, before = [], -1
            while at >= 0:
                line.append(divmod(at, width))
                before, at = at, joined[at] - before - 2
            found.append(tuple(line))
        return tuple(found)

    if sum(n if sum(divmod(at, width)) % 2 else -n for at, n in enumerate(need)):
        return Found([], True)
    for (r, c), (s, d) in board.walls:
        block(r * width + c, s * width + d)
    for (r, c), _ in board.clues:
        screen(r * width + c)
    for (r, c), (s, d) in sorted({tuple(sorted(pair)) for pair in fixed}):
        if not take(r * width + c, s * width + d):
            return Found([], True)
    solutions: list[Solution] = []
    stack = []
    at = 0
    while budget.spend():
        if settle():
            while at < size and not need[at]:
                at += 1
            if at < size:
                stack.append((free[:], need[:], mate[:], tag[:], len(taken), at))
                take(at, free[at][0])
                continue
            solutions.append(lines())
            if len(solutions) >= limit:
                return Found(solutions, not stack)
        if not stack:
            return Found(solutions, True)
        free, need, mate, tag, depth, at = stack.pop()
        del taken[depth:]
        block(at, free[at][0])
    return Found(solutions, False)
