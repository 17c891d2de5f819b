"""A board with some links decided, and the deductions that follow at once.

Each node *needs* two links, or one if a line ends there. Its *ways* are its undecided links.
Drawn links form chains, and each open end of a chain knows its *mate* (the far end) and its *tag*
(the nearest clue along the chain, or 0).

Two tagged ends may join only if their tags differ by 1. That one rule serves every game: a
number's tag is the number, and the two dots of a pair get neighbouring tags, well apart from the
other pairs'. A chain of distinct numbers that moves by 1 each time cannot turn back, so the
numbers come in order. Nothing here depends on the shape of the grid.
"""

from array import array
from collections.abc import Iterable, MutableSequence
from itertools import compress

from everysquare.core.grid import Node
from everysquare.solving.layout import WAYS, Layout, Way

#: A node's *code* is `need * NEED + ways`, so a full node's is 0.
NEED = WAYS + 1
#: For each code, how many more ways it has than it needs.
SPARE = [(code & WAYS).bit_count() - code // NEED for code in range(3 * NEED)]
#: For each code, whether it is that of an open end.
OPEN_END = bytes(code // NEED == 1 for code in range(256))

Snapshot = tuple[int, list[MutableSequence[int]]]
Key = tuple[object, ...]


def table(values: list[int], item_type: str = "H") -> MutableSequence[int]:
    """Lists are quicker, but a deep search of a large board holds thousands of copies."""
    return values if len(values) <= 400 else array(item_type, values)


class SearchState:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.ways = layout.ways
        self._neighbours = layout.shape.neighbours
        self.codes = codes = table([2 * NEED + ways for ways in layout.open], "B")
        self.mate = table(list(range(layout.size)))
        self.tag = table([0] * layout.size)
        self.drawn: list[tuple[Node, Node]] = []

        for at in layout.ends:
            codes[at] -= NEED
        for hole in layout.shape.holes:
            codes[layout.shape.node(hole)] = 0
        for line, stops in enumerate(layout.stops):
            for tag, at in enumerate(stops, 3 * line + 1):
                self.tag[at] = tag
        #: Nodes that may have no way to spare.
        self.tight = [at for at, code in enumerate(codes) if SPARE[code] <= 0]
        for at in layout.clues:
            self._screen(at)

    def fix(self, links: Iterable[tuple[Node, Node]]) -> bool:
        """Draw each link, given once, and say whether they were all there to draw."""
        for a, b in links:
            at, step = min(a, b), abs(a - b)
            for way in self.ways[at][self.codes[at]]:
                if way[1] == step:
                    self.draw(at, way)
                    break
            else:
                return False
        return True

    def save(self) -> Snapshot:
        return len(self.drawn), [self.codes[:], self.mate[:], self.tag[:]]

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to an earlier snapshot, using it up."""
        depth, (self.codes, self.mate, self.tag) = snapshot
        del self.drawn[depth:]
        self.tight.clear()

    def key(self) -> Key:
        """All that bears on how a settled state can be finished."""
        codes = bytes(self.codes)
        ends = codes.translate(OPEN_END)
        return codes, *compress(self.tag, ends), *compress(self.mate, ends)

    def block(self, a: Node, way: Way) -> None:
        codes, b = self.codes, a + way[1]
        codes[a] -= way[0]
        codes[b] -= way[2]
        if SPARE[codes[a]] <= 0:
            self.tight.append(a)
        if SPARE[codes[b]] <= 0:
            self.tight.append(b)

    def drop(self, at: Node) -> None:
        """Leave an untouched node empty."""
        for way in self.ways[at][self.codes[at]]:
            self.block(at, way)
        self.codes[at] = 0

    def draw(self, a: Node, way: Way) -> None:
        """Draw a link and block those that it rules out, so that any way left is legal to draw."""
        codes, mate, tag = self.codes, self.mate, self.tag
        b = a + way[1]
        self.drawn.append((a, b))
        codes[a] -= NEED + way[0]
        codes[b] -= NEED + way[2]
        mate_a, mate_b, tag_a, tag_b = mate[a], mate[b], tag[a], tag[b]
        mate[mate_a], mate[mate_b] = mate_b, mate_a
        if not tag_a:
            tag[mate_a] = tag_b
        if not tag_b:
            tag[mate_b] = tag_a
        for at in a, b:
            if codes[at] < NEED:
                for _, step, back in self.ways[at][codes[at]]:
                    near = at + step
                    codes[near] -= back
                    if SPARE[codes[near]] <= 0:
                        self.tight.append(near)
                codes[at] = 0
        # An end whose tag is as it was can lose only the way to its new mate.
        if tag_b and not tag_a:
            self._screen(mate_a)
        elif tag_a and not tag_b:
            self._screen(mate_b)
        elif mate_b in self._neighbours[mate_a]:
            self._screen(mate_a)

    def _screen(self, at: Node) -> None:
        """Block the ways from a chain's end that would close a loop or join the wrong clues."""
        tag, mate = self.tag, self.mate[at]
        own = tag[at]
        for way in self.ways[at][self.codes[at]]:
            near = at + way[1]
            if near == mate or (own and tag[near] and abs(own - tag[near]) != 1):
                self.block(at, way)

    def settle(self) -> bool:
        """Draw every forced link. False if some node is left with too few ways."""
        codes, tight = self.codes, self.tight
        while tight:
            at = tight.pop()
            while codes[at]:
                if SPARE[codes[at]]:
                    return False
                self.draw(at, self.ways[at][codes[at]][0])
        return True
