"""A board with some links decided, and the deductions that follow at once.

Each square *needs* two links, or one if a line ends there. Its *ways* are its undecided links.
Taken links form chains, and each open end of a chain knows its *mate* (the far end) and its *tag*
(the nearest clue along the chain, or 0).

Two tagged ends may join only if their tags differ by 1. That one rule serves every game: a
number's tag is the number, and the two dots of a pair get neighbouring tags, well apart from the
other pairs'. A chain of distinct numbers that moves by 1 each time cannot turn back, so the
numbers come in order.
"""

from array import array
from collections.abc import Iterable, MutableSequence
from itertools import compress

from everysquare.solve.layout import DOWN, RIGHT, WAYS, Layout, Way

#: A square's *state* is `need * NEED + ways`, so a full square's is 0.
NEED = WAYS + 1
#: For each state, how many more ways it has than it needs.
SPARE = [(state & WAYS).bit_count() - state // NEED for state in range(3 * NEED)]
#: For each state, whether it is that of an open end.
OPEN_END = bytes(state // NEED == 1 for state in range(256))

Snapshot = tuple[int, list[MutableSequence[int]]]
Key = tuple[object, ...]


def table(values: list[int], code: str = "H") -> MutableSequence[int]:
    """Lists are quicker, but a deep search of a large board holds thousands of copies."""
    return values if len(values) <= 400 else array(code, values)


class Position:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.ways = layout.ways
        self._strides = (1, layout.width)
        self.state = state = table([2 * NEED + ways for ways in layout.open], "B")
        self.mate = table(list(range(layout.size)))
        self.tag = table([0] * layout.size)
        self.taken: list[tuple[int, int]] = []

        for at in layout.ends:
            state[at] -= NEED
        for line, stops in enumerate(layout.stops):
            for tag, at in enumerate(stops, 3 * line + 1):
                self.tag[at] = tag
        #: Squares that may have no way to spare.
        self.tight = [at for at, own in enumerate(state) if SPARE[own] <= 0]
        for at in layout.clues:
            self._screen(at)

    def fix(self, links: Iterable[tuple[int, int]]) -> bool:
        """Take each link, given once, and say whether they were all there to take."""
        for a, b in links:
            at = min(a, b)
            bit = DOWN if abs(a - b) == self.layout.width else RIGHT
            if not self.state[at] & bit:
                return False
            self.take(at, self.ways[bit][0])
        return True

    def save(self) -> Snapshot:
        return len(self.taken), [self.state[:], self.mate[:], self.tag[:]]

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to an earlier snapshot, using it up."""
        depth, (self.state, self.mate, self.tag) = snapshot
        del self.taken[depth:]
        self.tight.clear()

    def key(self) -> Key:
        """All that bears on how a settled position can be finished."""
        state = bytes(self.state)
        ends = state.translate(OPEN_END)
        return state, *compress(self.tag, ends), *compress(self.mate, ends)

    def block(self, a: int, way: Way) -> None:
        state, b = self.state, a + way[1]
        state[a] -= way[0]
        state[b] -= way[2]
        if SPARE[state[a]] <= 0:
            self.tight.append(a)
        if SPARE[state[b]] <= 0:
            self.tight.append(b)

    def drop(self, at: int) -> None:
        """Leave an untouched square empty."""
        for way in self.ways[self.state[at]]:
            self.block(at, way)
        self.state[at] = 0

    def take(self, a: int, way: Way) -> None:
        """Take a link and block those that it rules out, so that any way left is legal to take."""
        state, mate, tag = self.state, self.mate, self.tag
        b = a + way[1]
        self.taken.append((a, b))
        state[a] -= NEED + way[0]
        state[b] -= NEED + way[2]
        far_a, far_b, tag_a, tag_b = mate[a], mate[b], tag[a], tag[b]
        mate[far_a], mate[far_b] = far_b, far_a
        if not tag_a:
            tag[far_a] = tag_b
        if not tag_b:
            tag[far_b] = tag_a
        for at in a, b:
            if state[at] < NEED:
                for _, step, back in self.ways[state[at]]:
                    near = at + step
                    state[near] -= back
                    if SPARE[state[near]] <= 0:
                        self.tight.append(near)
                state[at] = 0
        # An end whose tag is as it was can lose only the way to its new mate.
        if tag_b and not tag_a:
            self._screen(far_a)
        elif tag_a and not tag_b:
            self._screen(far_b)
        elif abs(far_a - far_b) in self._strides:
            self._screen(far_a)

    def _screen(self, at: int) -> None:
        """Block the ways from a chain's end that would close a loop or join the wrong clues."""
        tag, far = self.tag, self.mate[at]
        own = tag[at]
        for way in self.ways[self.state[at]]:
            near = at + way[1]
            if near == far or (own and tag[near] and abs(own - tag[near]) != 1):
                self.block(at, way)

    def settle(self) -> bool:
        """Take every forced link. False if some square is left with too few ways."""
        state, tight = self.state, self.tight
        while tight:
            at = tight.pop()
            while state[at]:
                if SPARE[state[at]]:
                    return False
                self.take(at, self.ways[state[at]][0])
        return True
