"""A board as clauses for a SAT solver.

Each link has a variable, and each node the number of its leg, in binary. Linked nodes agree on
their leg. Loops that touch no clue are not ruled out here, but cut off as they turn up.
"""

from collections.abc import Iterator
from itertools import combinations, count

from everysquare.solving.layout import WAYS, Layout
from everysquare.solving.sweep import sides
from everysquare.solving.taut import TautRules

Clause = list[int]


class Encoding:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._fresh = count(1)
        #: The variable of each link, by its nodes in rising order.
        self.links = {link: next(self._fresh) for link in layout.grid.links}
        #: For each node, the bit and the variable of each of its links.
        self._around = [
            [(bit, self.link(at, at + step)) for bit, step, _ in layout.ways[at][layout.open[at]]]
            for at in range(layout.size)
        ]
        self._bits = (len(layout.legs()) - 1).bit_length()
        self._leg = [[next(self._fresh) for _ in range(self._bits)] for _ in range(layout.size)]

    def link(self, a: int, b: int) -> int:
        return self.links[(a, b) if a < b else (b, a)]

    def rules(self, *, full: bool) -> Iterator[Clause]:
        """The clauses of a routing; with `full`, of one that leaves no square empty."""
        layout = self.layout
        for at in layout.nodes:
            yield from self._degree(at, full)
        for (a, b), link in self.links.items():
            if a not in layout.clues and b not in layout.clues:
                for x, y in zip(self._leg[a], self._leg[b], strict=True):
                    yield [-link, -x, y]
                    yield [-link, x, -y]
        legs_at: dict[int, list[int]] = {at: [] for at in layout.clues}
        for leg, ends in enumerate(layout.legs()):
            for at in ends:
                legs_at[at].append(leg)
        for at in layout.clues:
            yield from self._clue(at, legs_at)

    def taut(self, *, full: bool) -> Iterator[Clause]:
        """The further clauses of a taut routing."""
        rules = TautRules(self.layout, full=full, down=sides(self.layout)[0].onwards)
        for at, turns in enumerate(rules.sharp):
            for ways in turns:
                yield [-link for link in self._links(at, ways)]
        for key, (at, ways, _, inside, away) in rules.free.items():
            unless_turned = [-link for link in self._links(at, ways)]
            for link in self._links(inside, ~away):
                yield [*unless_turned, -link]
            if key in rules.bound:
                onward = self._links(inside, ways)
                if len(onward) < 2:
                    yield unless_turned
                else:
                    yield from ([*unless_turned, link] for link in onward)

    def _links(self, at: int, ways: int) -> list[int]:
        return [link for bit, link in self._around[at] if bit & ways]

    def _degree(self, at: int, full: bool) -> Iterator[Clause]:
        links = self._links(at, WAYS)
        need = 1 if at in self.layout.ends else 2
        yield from map(list, combinations([-link for link in links], need + 1))
        if full or at in self.layout.clues:
            yield from map(list, combinations(links, max(len(links) - need + 1, 0)))
        else:
            for link in links:
                yield [-other if other == link else other for other in links]

    def _clue(self, at: int, legs_at: dict[int, list[int]]) -> Iterator[Clause]:
        """Each leg that ends at this clue leaves it by one link, and no link is left over."""
        beside = self.layout.beside(at)
        legs = legs_at[at]
        leaves = {
            (leg, near): self.link(at, near) if len(legs) == 1 else next(self._fresh)
            for leg in legs
            for near in beside
        }
        for (leg, near), leaving in leaves.items():
            if near not in legs_at:
                for nth, bit in enumerate(self._leg[near]):
                    yield [-leaving, bit if leg >> nth & 1 else -bit]
            elif leg not in legs_at[near]:
                yield [-leaving]
        if len(legs) == 1:
            return
        for near in beside:
            arrives, departs = (leaves[leg, near] for leg in legs)
            link = self.link(at, near)
            yield from ([-arrives, link], [-departs, link], [-link, arrives, departs])
            yield [-arrives, -departs]
        for leg in legs:
            yield [leaves[leg, near] for near in beside]
