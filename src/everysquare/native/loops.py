"""Loops that touch no clue, which the clauses allow and the rules do not (A3)."""

from itertools import chain, pairwise

from everysquare.solving.layout import Layout, Lines


def loops_of(links: list[tuple[int, int]], lines: Lines) -> Lines:
    """The loops among `links`, each ending with the square that it starts from."""
    on_lines = set(chain.from_iterable(lines))
    joined: dict[int, list[int]] = {}
    for a, b in links:
        if a not in on_lines:
            joined.setdefault(a, []).append(b)
            joined.setdefault(b, []).append(a)
    loops = []
    while joined:
        first, (at, _) = joined.popitem()
        loop = [first, at]
        while at != first:
            at = sum(joined.pop(at)) - loop[-2]
            loop.append(at)
        loops.append(loop)
    return loops


def splice(layout: Layout, lines: Lines, loops: Lines) -> Lines:
    """Lead the lines round every loop that they run alongside."""
    after = {a: b for line in lines for a, b in pairwise(line)}
    while loops:
        left = [
            loop
            for loop in loops
            if not (_splice_one(layout, after, loop) or _splice_one(layout, after, loop[::-1]))
        ]
        if len(left) == len(loops):
            break
        loops = left
    return layout.trace(list(after.items()))


def _splice_one(layout: Layout, after: dict[int, int], loop: list[int]) -> bool:
    for last, first in pairwise(loop):
        for near in layout.beside(first):
            if near in after and after[near] in layout.beside(last):
                after.update(pairwise(loop))
                after[last], after[near] = after[near], first
                return True
    return False
