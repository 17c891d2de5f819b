"""Two pairs that would have to cross.

Walk round one edge of an area and note the tips that are passed. If two pairs can be joined only
through this area, and their tips come in the order A, B, A, B, then A's line splits the area with
one of B's tips on each side of it. So B cannot be joined. This needs a planar grid: a bridge or a
warp lets one line pass another.
"""

from itertools import combinations, product

from everysquare.reason.knowledge import Knowledge


def crossing(
    knowledge: Knowledge, area: int, tips: list[int]
) -> tuple[tuple[int, int], list[int]] | None:
    """Two pairs among `tips` that must cross, with the blocked links along the edge walked."""
    marks, exits, tags = knowledge.marks, knowledge.layout.exits, knowledge.tag
    unseen = tips[:]
    while len(unseen) >= 4:
        node, side = next(
            (other, exits[other].index((link, unseen[0])))
            for link, other in exits[unseen[0]]
            if not marks[link] and area >> other & 1
        )
        passed, blocked = _walk(knowledge, area, node, side)
        turns: dict[int, dict[int, list[int]]] = {}
        for turn, tip in enumerate(passed):
            if tip in unseen:
                turns.setdefault(tags[tip], {}).setdefault(tip, []).append(turn)
        pairs = [(value, list(ends.values())) for value, ends in turns.items() if len(ends) == 2]
        for (one, ends), (other, other_ends) in combinations(pairs, 2):
            # A tip with several ways into the area is passed several times, and may take any.
            for a, b, c, d in product(*ends, *other_ends):
                if ((a < c) != (b < c)) == ((a < d) != (b < d)):
                    break
            else:
                return (min(one, other), max(one, other)), blocked
        # A tip lies on one edge alone, so a pair that was met here is whole on no other.
        unseen = [tip for tip in unseen if tags[tip] not in turns]
    return None


def _walk(knowledge: Knowledge, area: int, node: int, side: int) -> tuple[list[int], list[int]]:
    """Keep one hand on the area's edge until back at the start. Gives tips and blocked links."""
    marks, turns = knowledge.marks, knowledge.layout.turns
    first_node, first_side = node, side
    passed, blocked = [], []
    while True:
        link, other, onward = turns[node][side]
        if marks[link] >= 0 and area >> other & 1:
            node, side = other, onward
        else:
            if marks[link] < 0:
                blocked.append(link)
            else:
                passed.append(other)
            side = (side + 1) % len(turns[node])
        if node == first_node and side == first_side:
            return passed, blocked
