"""Stretch a routing over as many empty squares as small moves will reach.

Three moves keep a routing legal. A line *grows* a U-turn into two empty squares, *shrinks* out of
one, or *flips* a turn into the empty square inside it. Growing is done wherever it can be. The
other two make the last empty squares wander until they meet in twos. Among hexagons a line
grows into one at a time.
"""

from collections.abc import Generator
from itertools import pairwise

from everysquare.core.grid import NOWHERE, Node
from everysquare.core.rng import Rng
from everysquare.solving.layout import Layout, Lines
from everysquare.solving.turns import turns_of

MOVES_A_STEP = 6
#: One move in this many tries to shrink a line.
SHRINK = 5


def stretch(layout: Layout, lines: Lines, rng: Rng) -> Generator[int, None, Lines]:
    """Return the routing once it is full or has stopped gaining. Yields the steps it spends."""
    cover = _Cover(layout, lines)
    yield layout.size // 4
    fewest, idle = layout.size, 0
    while cover.empty and idle < layout.size:
        if len(cover.empty) < fewest:
            fewest, idle = len(cover.empty), 0
        idle += 1
        for _ in range(MOVES_A_STEP):
            if cover.empty:
                cover.move(rng.below(1 << 30))
        yield 1
    return layout.trace([(at, to) for at, to in enumerate(cover.after) if to != NOWHERE])


class _Cover:
    def __init__(self, layout: Layout, lines: Lines) -> None:
        self.clues = layout.clues
        self.after = [NOWHERE] * layout.size
        self.before = [NOWHERE] * layout.size
        for line in lines:
            self._thread(*line)
        self.empty = [at for at in layout.nodes if self.after[at] == self.before[at]]
        #: Where each empty square stands in `empty`.
        self.slot = {at: nth for nth, at in enumerate(self.empty)}
        #: For each node, the two arms and the inside of each of its turns.
        self.blocks: list[list[tuple[Node, Node, Node]]] = [[] for _ in range(layout.size)]
        for turn in turns_of(layout.grid):
            self.blocks[turn.at].append((*turn.arms, turn.inside))
        self.exits = layout.grid.exits

    def move(self, dice: int) -> None:
        dice, nth = divmod(dice, len(self.empty))
        at = self.empty[nth]
        blocks = self.blocks[at]
        if not blocks:
            return
        for b, c, across in blocks:
            if self._grow(at, b, c, across) or self._grow(at, c, b, across):
                return
        dice, nth = divmod(dice, len(blocks))
        b, c, across = blocks[nth]
        if dice % SHRINK:
            self._flip(at, b, c, across)
        else:
            self._shrink(blocks[nth][dice // SHRINK % 3])

    def _grow(self, at: int, partner: int, near: int, across: int) -> bool:
        if self.after[near] != across and self.after[across] != near:
            return False
        if across in self.exits[at]:
            added = [at]
        elif partner in self.slot:
            added = [at, partner]
        else:
            return False
        detour = [near, *added, across]
        self._thread(*(detour if self.after[near] == across else reversed(detour)))
        for node in added:
            self._occupy(node)
        return True

    def _flip(self, at: int, b: int, c: int, across: int) -> None:
        first, last = self.before[across], self.after[across]
        if across not in self.clues and (first, last) in ((b, c), (c, b)):
            self._thread(first, at, last)
            self._occupy(at)
            self._vacate(across)

    def _shrink(self, at: int) -> None:
        for a, b in (self.before[at], at), (at, self.after[at]):
            if NOWHERE in (a, b) or a in self.clues or b in self.clues:
                continue
            first, last = self.before[a], self.after[b]
            if any(block in self.blocks[a] for block in ((first, b, last), (b, first, last))):
                self._thread(first, last)
                self._vacate(a)
                self._vacate(b)
                return

    def _thread(self, *squares: int) -> None:
        for a, b in pairwise(squares):
            self.after[a], self.before[b] = b, a

    def _occupy(self, at: int) -> None:
        nth, last = self.slot.pop(at), self.empty.pop()
        if last != at:
            self.empty[nth], self.slot[last] = last, nth

    def _vacate(self, at: int) -> None:
        self.after[at] = self.before[at] = NOWHERE
        self.slot[at] = len(self.empty)
        self.empty.append(at)
