"""Follows the lines that a player has drawn, as far as they can be read and keep the rules."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from math import dist

from everysquare.core.grid import Link, Square
from everysquare.screenshot.pixels import Colour

Line = tuple[Square, ...]

#: A line may be this far from its dots' colour, as it is under a finger's halo.
_SAME_PAIR = 70


def _follow(start: Square, links: Iterable[Link], may_enter: Callable[[Square], bool]) -> Line:
    """From `start` until the links end, fork, or lead where they may not."""
    neighbours = defaultdict(list)
    for a, b in links:
        neighbours[a].append(b)
        neighbours[b].append(a)
    line = [start]
    while True:
        onward = [square for square in neighbours[line[-1]] if square not in line]
        if len(onward) != 1 or not may_enter(onward[0]):
            return tuple(line)
        line += onward


def numbered_lines(numbers: dict[Square, int], drawn: dict[Link, Colour]) -> tuple[Line, ...]:
    """The line from 1, up to any number that it meets out of turn."""
    start, *ahead = sorted(numbers, key=numbers.__getitem__)

    def may_enter(square: Square) -> bool:
        return bool(ahead) and (square not in numbers or square == ahead.pop(0))

    line = _follow(start, drawn, may_enter)
    return (line,) if len(line) > 1 else ()


def paired_lines(
    values: dict[Square, int], drawn: dict[Link, Colour], colours: dict[int, Colour]
) -> tuple[Line, ...]:
    """A line for each pair that has one. If both its dots start a line, the longer is taken."""
    taken = set(values)
    lines = []
    for value in sorted({*values.values()}):
        ends = sorted(square for square in values if values[square] == value)
        if len(ends) != 2:
            continue
        barred = taken - set(ends)
        links = [
            link
            for link, colour in drawn.items()
            if dist(colour, colours.get(value, colour)) < _SAME_PAIR and barred.isdisjoint(link)
        ]
        line = max((_to_partner(a, b, links) for a, b in (ends, ends[::-1])), key=len)
        if len(line) > 1:
            lines.append(line)
            taken.update(line)
    return tuple(lines)


def _to_partner(start: Square, partner: Square, links: list[Link]) -> Line:
    line = _follow(start, links, lambda _: True)
    return line[: line.index(partner) + 1] if partner in line else line
