"""Two pairs that would have to cross.

Walk round one edge of an area and note the tips that are passed. If two pairs can be joined only
through this area, and their tips come in the order A, B, A, B, then A's line splits the area with
one of B's tips on each side of it. So B cannot be joined.
"""

from itertools import combinations, product

from everysquare.reason.position import Position


def crossing(
    position: Position, area: int, tips: list[int]
) -> tuple[tuple[int, int], list[int]] | None:
    """Two pairs among `tips` that must cross, with the blocked links along the edge walked."""
    marks, sides = position.marks, position.layout.sides
    unseen = tips[:]
    while len(unseen) >= 4:
        square, side = next(
            (other, (side + 2) % 4)
            for side, (link, other) in enumerate(sides[unseen[0]])
            if link >= 0 and not marks[link] and area >> other & 1
        )
        passed, blocked = _walk(position, area, square, side)
        turns: dict[int, dict[int, list[int]]] = {}
        for turn, tip in enumerate(passed):
            if tip in unseen:
                turns.setdefault(position.near[tip], {}).setdefault(tip, []).append(turn)
        pairs = [(value, list(ends.values())) for value, ends in turns.items() if len(ends) == 2]
        for (one, ends), (other, other_ends) in combinations(pairs, 2):
            # A tip with several ways into the area is passed several times, and may take any.
            if all(
                ((a < c) != (b < c)) != ((a < d) != (b < d))
                for a, b, c, d in product(*ends, *other_ends)
            ):
                return (min(one, other), max(one, other)), blocked
        unseen = [tip for tip in unseen if tip not in passed]
    return None


def _walk(position: Position, area: int, square: int, side: int) -> tuple[list[int], list[int]]:
    """Keep one hand on the area's edge until back at the start. Gives tips and blocked links."""
    marks, sides = position.marks, position.layout.sides
    first_square, first_side = square, side
    passed, blocked = [], []
    while True:
        link, other = sides[square][side]
        if link >= 0:
            if marks[link] < 0:
                blocked.append(link)
            elif area >> other & 1:
                square, side = other, side + 2
            else:
                passed.append(other)
        side = (side + 1) % 4
        if square == first_square and side == first_side:
            return passed, blocked
